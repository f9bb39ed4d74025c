/// Firebase Auth: signing in or out calls the listeners with the user, or with `nil`.
final class FirebaseSignIn: LibraryModel {
    private static let signIns: Set<String> = ["signIn", "signInAnonymously", "createUser"]

    static let vocabulary: Vocabulary = Vocabulary(moves: ["addStateDidChangeListener"])

    let stage: Stage
    private lazy var auth: Instance = machine.makeInstance(of: index.external("Auth"), .assumed)
    private var listeners: [Callable] = []

    init(_ stage: Stage) { self.stage = stage }

    /// A call on it also goes on to the rule for unknown code, which runs its closures.
    func respond(to call: Invocation) -> Value? {
        if call.name == "auth", call.receivers.types.contains(where: { $0.isExternal && $0.name == "Auth" }) {
            return [.object(auth)]
        }
        guard call.objects.contains(where: { $0.type.isExternal && $0.type.name == "Auth" }) else { return nil }
        if call.name == "addStateDidChangeListener" {
            listeners += call.closures
        } else if call.name == "signOut" {
            notify(of: .nothing)
        } else if Self.signIns.contains(call.name) {
            let user = machine.makeInstance(of: index.external("User"), .created)
            user.presence = .yes
            notify(of: .object(user))
        }
        return nil
    }

    private func notify(of user: Atom) {
        for listener in listeners {
            _ = machine.call(listener.copy(), [Actual(value: [.unknown]), Actual(value: [user])])
        }
    }
}
