/// The cases that code has taken a value from outside to be, on its way here.
struct Assumptions: Hashable, Sendable {
    private var cases: [NamedType: Set<String>] = [:]

    mutating func note(_ names: Set<String>, of type: NamedType) { cases[type] = names }

    /// The one case that a value of the type has been taken to be.
    func onlyCase(of type: NamedType) -> String? { cases[type].flatMap { $0.count == 1 ? $0.first : nil } }

    /// Both together; `nil` where no case meets both.
    func joined(with other: Assumptions) -> Assumptions? {
        var both = self
        both.cases.merge(other.cases) { $0.intersection($1) }
        return both.cases.values.contains(where: \.isEmpty) ? nil : both
    }

    /// False where the caller gave a case of one of those enums, and none that leads this way.
    func allow(_ given: [String]) -> Bool {
        cases.allSatisfy { type, assumed in
            !assumed.isDisjoint(with: given) || type.declaration?.cases.contains { given.contains($0.name) } != true
        }
    }
}
