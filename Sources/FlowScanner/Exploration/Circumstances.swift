/// Who set code off, and on whose behalf it runs. Each object, closure and write keeps those of its making.
struct Circumstances {
    var cause: Cause
    var actor: Actor
    /// The URL that the code has tested for on the way here.
    var link: LinkPattern?
    /// The code has run before with real arguments, so what cannot be followed now is no gap.
    var isRerun: Bool
    /// The path of the `NavigationStack` that the views which are being made are in.
    var path: Slot?
    /// SwiftUI is asking a view for its body.
    var isRendering: Bool = false
    /// What is made now belongs to the whole app.
    var isShared: Bool = false

    /// Every object, closure and write keeps a context, and most have the same circumstances as their neighbours.
    final class Shared {
        /// Before any event. It is copied before a write, as any other that is shared.
        nonisolated(unsafe) private static let initial: Shared = Shared(Circumstances())

        var circumstances: Circumstances

        init(_ circumstances: Circumstances) { self.circumstances = circumstances }

        /// What a machine has carried along. Only this host gives it anything.
        @inline(__always)
        static func of(_ hostPart: AnyObject?) -> Shared {
            hostPart.map { unsafeDowncast($0, to: Shared.self) } ?? initial
        }
    }

    init(cause: Cause = Cause(.entry), actor: Actor = .app, link: LinkPattern? = nil, isRerun: Bool = false) {
        (self.cause, self.actor, self.link, self.isRerun) = (cause, actor, link, isRerun)
    }

    @inline(__always)
    init(hostPart: AnyObject?) { self = Shared.of(hostPart).circumstances }
}

extension Context {
    subscript<Part>(dynamicMember path: WritableKeyPath<Circumstances, Part>) -> Part {
        @inline(__always) get { Circumstances.Shared.of(hostPart).circumstances[keyPath: path] }
        @inline(__always) set { unsharedCircumstances().circumstances[keyPath: path] = newValue }
    }

    private mutating func unsharedCircumstances() -> Circumstances.Shared {
        var shared = Circumstances.Shared.of(hostPart)
        hostPart = nil
        if !isKnownUniquelyReferenced(&shared) { shared = Circumstances.Shared(shared.circumstances) }
        hostPart = shared
        return shared
    }
}

extension Tagged {
    /// Those of its making: the link that was parsed into it, and the control that it was chosen for.
    var circumstances: Circumstances { Circumstances(hostPart: hostPart) }
}

/// On whose behalf code runs. View models and other helpers act for whoever called them.
enum Actor: Equatable {
    /// The launch, or an agent.
    case app
    case screen(Instance)

    var screen: Instance? { if case .screen(let screen) = self { screen } else { nil } }
}
