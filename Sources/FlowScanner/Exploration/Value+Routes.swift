/// Enum cases, and the structs that box them, as the routes by which code says where to go.
extension Atom {
    /// Whether it is an enum case, or a struct that was made with one.
    var carriesRoute: Bool {
        guard let object else { return isTagged }
        return object.isCreated && object.arguments.containsAtom(where: \.isTagged) && object.type.boxesRoutes
    }
}

extension [Atom] {
    var carriesRoutes: Bool { holds(where: \.carriesRoute) }

    /// The names of the enum cases in it, in their payloads, and in the arguments that its structs were made with.
    func caseNames(depth: Int = 3) -> [String] {
        guard depth > 0, !isEmpty else { return [] }
        let cases = tags
        guard depth > 1 else { return cases.map(\.name) }
        let boxes = objects.filter { !$0.arguments.isEmpty && $0.type.boxesRoutes }
        return cases.map(\.name)
            + (cases.flatMap(\.payload.values) + boxes.flatMap(\.arguments.values)).caseNames(depth: depth - 1)
    }

    /// The enum cases in it, and the types of the app's views, such as a link's destination.
    var routeNames: [String] {
        tags.filter { $0.type?.keyword == .enum }.map(\.name)
            + objects.filter { $0.isCreated && $0.type.declaration?.inherited.contains { $0.name == "View" } == true }
            .map(\.type.name)
    }
}

extension NamedType {
    /// A struct, or a class that can be an element of a navigation path. Made with an enum case, it stands for that.
    var boxesRoutes: Bool {
        declaration.map { $0.kind == .struct || $0.kind == .class && $0.inherited.contains { $0.name == "Hashable" } }
            ?? false
    }
}

extension Slot {
    /// Things are both added to it and taken out one by one.
    var isQueue: Bool { isAddedTo && isTakenFrom && field?.declaration.wrappers.isEmpty == true && listeners.isEmpty }
}

extension Actual {
    /// The code that gave it, before that was passed on through variables and parameters.
    var firstWritten: Written? {
        guard var first = written else { return nil }
        for _ in 0..<4 {
            guard case .name(let name) = first.expression, let (scope, position) = first.scope.find(name),
                let earlier = scope.variables[position].written
            else { break }
            first = (earlier.expression, earlier.scope ?? scope)
        }
        return first
    }
}
