/// What the standard library's operations need of the machine, beyond its ordinary work.
extension Machine: Evaluator {
    typealias Given = Actual

    var followsOnePath: Bool { false }

    func settle(_ truth: Truth, asking question: String) -> Truth { truth }

    func either(_ values: [Value]) -> Value {
        values.count == 1 ? values[0] : values.reduce(into: Union()) { $0.add($1) }.value
    }

    func apply(_ function: Value, to values: [Value]) -> Value {
        call(function, values.map { Actual(value: $0) }).nonEmpty ?? [.unknown]
    }

    func apply(_ function: Value, changing first: Value, with second: Value) -> Value {
        let scope = Scope(frame: Frame(receiver: nil, owner: nil, file: index.files[0]))
        scope.variables = [Scope.Variable(name: "result", storage: .cell(makeCell(first), isMutable: true))]
        let location = Location.name("result", scope)
        _ = call(function, [Actual(value: first, location: location), Actual(value: second)])
        return read(location)
    }

    func sort(of value: Value) -> ArgumentSort {
        guard let atom = Self.typical(of: value) else { return value == [.nothing] ? .nothing : .unknown }
        switch atom {
        case .list(let list): return .collection(list.items.kind)
        case .function, .keyPath: return .function
        case .type: return .metatype
        case .object(let object):
            return object.type.name.looksLikeType && object.result == nil ? .instance(object.type) : .unknown
        case .tagged(let tagged):
            guard !tagged.name.isEmpty else { return .unknown }
            // A name that the source does not declare may be a generic parameter's.
            return tagged.type.flatMap { $0.isExternal ? nil : .instance($0) } ?? .implicitMember(tagged.name)
        default: return atom.plain.map(ArgumentSort.plain) ?? .unknown
        }
    }

    /// All that an expression may be has one type, so an alternative whose type is known speaks for the others.
    private static func typical(of value: Value) -> Atom? {
        value.first { $0.isKnown && $0.object?.type.name.isEmpty != true } ?? value.first(where: \.isKnown)
    }

    func resolve(_ name: String, declaredBy method: Method) -> NamedType { resolve(name, in: Frame(of: method)) }

    func fit(of value: Value, to type: NamedType) -> Truth {
        guard let atom = Self.typical(of: value), let actual = self.type(of: atom) else { return .maybe }
        guard actual.isExternal else { return isInstance(atom, of: type) }
        if index.inherits(actual, from: type.simpleName) { return .yes }
        return type.isExternal || type.keyword == .protocol || outside.knowledge(of: type) != .unfamiliar ? .maybe : .no
    }

    func isRunning(_ function: Function) -> Bool { calls.stack.contains { $0.function === function } }
}
