/// The cases that code has taken a value from outside to be, on its way to a move.
struct Assumptions: Hashable, Sendable {
    private var cases: [NamedType: Set<String>] = [:]

    mutating func note(_ names: Set<String>, of type: NamedType) { cases[type] = names }

    /// False where the caller gave a case of one of those enums, and none that leads this way.
    func allow(_ given: [String]) -> Bool {
        cases.allSatisfy { type, assumed in
            !assumed.isDisjoint(with: given) || type.declaration?.cases.contains { given.contains($0.name) } != true
        }
    }
}
