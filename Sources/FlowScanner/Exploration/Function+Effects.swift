/// What a method that is not run would do with its arguments, as far as its statements show.
extension Function {
    private static let longestRegistration: Int = 3

    /// Whether it puts something into a stream or a notification center.
    var sendsOn: Bool { !body.mentionedNames.isDisjoint(with: ["send", "accept", "onNext", "yield", "post"]) }

    /// Whether it is only there to store a closure or to register it. One that does more will call it in reply.
    func keepsClosure(among given: [Actual]) -> Bool {
        let closures = zip(given, parameters.positions(for: given) ?? []).filter {
            $0.0.value.contains(where: \.isFunction)
        }
        let names = Set(closures.map { parameters[$0.1].name })
        guard !names.isEmpty, body.count <= Self.longestRegistration else { return false }
        func isClosure(_ value: Expression) -> Bool {
            if case .name(let name) = value.unmarked { names.contains(name) } else { false }
        }
        let isCalled = body.containsPart { if case .call(let callee, _, _) = $0 { isClosure(callee) } else { false } }
        return !isCalled
            && body.containsPart { part in
                switch part {
                case .assign(_, .call(_, let arguments, _), _): arguments.contains { isClosure($0.value) }
                case .assign(_, let value, _): isClosure(value)
                case .call(let callee, let arguments, _):
                    callee.lastName.map { ["append", "sink"].contains($0) || UnknownCode.isRegistration($0) } == true
                        && !arguments.map(\.value).mentionedNames.isDisjoint(with: names)
                default: false
                }
            }
    }
}
