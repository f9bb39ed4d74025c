/// Swinject and Factory: what a container gives is what was registered for it.
final class Containers: LibraryModel {
    private static let wrappers: [String] = [
        "Injected", "LazyInjected", "WeakLazyInjected", "InjectedObject", "InjectedObservable",
    ]

    private typealias Registration = (maker: Expression, owner: NamedType?, file: SourceFile)

    let stage: Stage
    private var registered: [[String?]: [Registration]] = [:]
    /// Registrations may need each other.
    private var open: Set<String> = []
    /// Factory's own `Container`, if the app extends that, and the app's containers.
    private let containers: [NamedType]
    /// Whatever its scope, two parties that are given a router or a service mean to talk through the same one.
    private var shared: [String: Value] = [:]

    init?(_ stage: Stage) {
        let index = stage.index
        let isExtended = index.listings["Container"] != nil && index.topLevelListings["Container"] == nil
        containers =
            (isExtended ? [index.external("Container")] : []) + index.descendants(of: index.external("SharedContainer"))
        guard !containers.isEmpty || stage.index.isImported("Swinject") else { return nil }
        self.stage = stage
    }

    func initialValue(of property: Property, in frame: Frame) -> Value? {
        Self.wrappers.firstResult(property.wrapper)?.first?.value.lastName.flatMap {
            made(byFactory: $0.afterLastDot, [])
        }
    }

    func intercept(_ call: Invocation) -> Interception? {
        call.objects.contains { containers.contains($0.type) }
            ? made(byFactory: call.name, call.arguments).map(Interception.answered) : nil
    }

    func respond(to call: Invocation) -> Value? {
        // A closure that is registered runs when something resolves it, and not before.
        if call.name == "register" && !call.first.types.isEmpty && !call.closures.isEmpty { return [.unknown] }
        if call.name == "resolve", case .keyPath(_, let path) = call.first.first {
            return made(byFactory: path.afterLastDot, [])
        }
        if call.name == "resolve", let type = call.first.types.first { return resolved(type, call) }
        return call.objects.contains { $0.partName == "shared" } ? made(byFactory: call.name, call.arguments) : nil
    }

    private func made(byFactory name: String, _ arguments: [Actual]) -> Value? {
        guard let field = containers.firstResult({ index.members(named: name, of: $0).field }), let owner = field.owner,
            let declared = field.declaration.type, declared.name.hasSuffix("Factory"),
            let getter = field.declaration.getter
        else { return nil }
        var maker: Expression?
        for statement in getter.body { statement.forEachPart { if case .closure = $0 { maker = maker ?? $0 } } }
        if let known = shared[name] { return known }
        let container = machine.makeInstance(of: owner, .assumed)
        let made = maker.flatMap { run($0, in: Frame(of: field, receiver: .object(container)), as: name, arguments) }
        let isService =
            made?.objects.allSatisfy { stage.role(of: $0) == .other && !$0.type.isObservable || $0.isRouter } == true
        if isService && arguments.isEmpty { shared[name] = made }
        return made
    }

    private func resolved(_ type: NamedType, _ call: Invocation) -> Value? {
        guard
            index.hasInterface(type)
                || ([type] + index.descendants(of: type)).contains(where: { index.role(of: $0) != .other })
        else { return nil }
        let wanted = call.arguments["name"]?.texts.first
        let arguments =
            [Actual(value: call.receivers.nonEmpty ?? [.unknown])]
            + call.arguments.dropFirst().filter { $0.label != "name" }
        var made: Value = []
        for (maker, owner, file) in registrations(of: type, named: wanted) {
            let frame = Frame(receiver: owner.flatMap { machine.assume($0).first }, owner: owner, file: file)
            made += run(maker, in: frame, as: type.name + (wanted ?? ""), arguments) ?? []
        }
        return made.nonEmpty
    }

    private func registrations(of type: NamedType, named wanted: String?) -> [Registration] {
        if let known = registered[[type.simpleName, wanted]] { return known }
        let files = index.files(mentioning: type.simpleName).filter { $0.words.mentions("register") }
        let found = files.flatMap { file -> [Registration] in
            let places =
                file.facts.types.map { ($0.code, Optional(index.lookUp($0.name, from: nil, in: file))) }
                + [(file.facts.functions.flatMap(\.body) + file.facts.variables.compactMap(\.initializer), nil)]
            return places.flatMap { code, owner in
                Self.registrations(of: type.simpleName, named: wanted, in: code).map { ($0, owner, file) }
            }
        }
        registered[[type.simpleName, wanted]] = found
        return found
    }

    private static func registrations(of type: String, named wanted: String?, in code: [Expression]) -> [Expression] {
        var makers: [Expression] = []
        for statement in code {
            statement.forEachPart { part in
                guard case .call(let callee, let arguments, _) = part, callee.lastName == "register",
                    case .member(let registered?, "self") = arguments.first?.value, registered.lastName == type,
                    let maker = arguments.last?.value
                else { return }
                let name: String? =
                    if case .text(let text) = arguments.first(where: { $0.label == "name" })?.value { text } else {
                        nil
                    }
                if name == wanted { makers.append(maker) }
            }
        }
        return makers
    }

    private func run(_ maker: Expression, in frame: Frame, as key: String, _ arguments: [Actual]) -> Value? {
        guard open.insert(key).inserted else { return nil }
        defer { open.remove(key) }
        return machine.call(machine.evaluate(maker, in: Scope(frame: frame)), arguments).known.nonEmpty
    }
}
