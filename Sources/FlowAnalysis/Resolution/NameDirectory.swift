import FlowDescription
import FlowGraph
import FlowSupport

/// Finds what the names in a flow refer to, and words the error where one refers to nothing.
struct NameDirectory {
    typealias Member = Siblings.Member
    typealias Match = Result<Member, Failure>

    /// A name that refers to nothing, or to several things.
    struct Failure: Error {
        let mistake: Mistake
        let message: String
        /// Put off, since a suggestion costs a pass over all names.
        let hint: @Sendable () -> String

        init(
            mistake: Mistake = .unknownTarget, _ message: String,
            hint: @autoclosure @escaping @Sendable () -> String = ""
        ) {
            self.mistake = mistake
            self.message = message
            self.hint = hint
        }
    }

    let coordinators: Siblings
    private let screens: [NodeID: Siblings]
    /// The coordinators that have a screen of some name or type.
    private let hosts: [String: [Member]]

    init(_ declared: [(coordinator: Coordinator, screens: [Screen])], formerNames: [NodeID: String]) {
        coordinators = Siblings(
            declared.map { ($0.coordinator.name, $0.coordinator.type, $0.coordinator.place) }, formerNames: formerNames)
        var screens: [NodeID: Siblings] = [:]
        var hosts: [String: [Member]] = [:]
        for (coordinator, declaration) in zip(coordinators.members, declared) {
            let siblings = Siblings(
                declaration.screens.map { ($0.name, $0.type, $0.place) }, in: coordinator.id, formerNames: formerNames)
            screens[coordinator.id] = siblings
            for spelling in Set(siblings.spellings) { hosts[spelling, default: []].append(coordinator) }
        }
        self.screens = screens
        self.hosts = hosts
    }

    func screens(of coordinator: Member) -> Siblings { screens[coordinator.id] ?? Siblings([]) }

    /// `word` is the move that asks, where a screen in place of a coordinator deserves advice.
    func coordinator(_ mention: Mention, for word: String? = nil) -> Match {
        if let match = match(mention, among: coordinators) { return match }
        let name = mention.text
        if word != nil, let host = hosts[name]?.first {
            return .failure(
                Failure(
                    "\(name.quoted) is a screen of \(host.name.quoted), not a coordinator; use Push or Present to show it"
                ))
        }
        return .failure(
            Failure(
                "there is no coordinator named \(name.quoted)",
                hint: Suggestion.hint(for: name, among: coordinators.spellings)))
    }

    func screen(_ mention: Mention, of owner: Member, for word: String? = nil) -> Match {
        let siblings = screens(of: owner)
        if let match = match(mention, among: siblings) { return match }
        let name = mention.text
        if let word, !coordinators.matches(mention).isEmpty {
            return .failure(
                Failure("\(name.quoted) is a coordinator, and \(word) shows a screen; use Start(\(name.quoted), as: …)")
            )
        }
        let missing = "\(owner.name.quoted) has no screen named \(name.quoted)"
        guard let host = hosts[name]?.first else {
            return .failure(Failure(missing, hint: Suggestion.hint(for: name, among: siblings.spellings)))
        }
        let advice = word == nil ? "" : "; declare it here too, or use Start(\(host.name.quoted))"
        return .failure(Failure("\(missing), but \(host.name.quoted) has one\(advice)"))
    }

    /// With a scope, its screen. Else a coordinator, a screen of `home`, or the only such screen, in that order.
    func node(_ mention: Mention, in scope: Mention?, home: Member?) -> Match {
        if scope == nil, let match = match(mention, among: coordinators) { return match }
        return screen(mention, in: scope, home: home)
    }

    /// With a scope, its screen. Else a screen of `home`, or the only such screen.
    func screen(_ mention: Mention, in scope: Mention?, home: Member?) -> Match {
        if let scope { return coordinator(scope).flatMap { screen(mention, of: $0) } }
        if let home, let match = match(mention, among: screens(of: home)) { return match }
        let name = mention.text
        guard let owners = hosts[name], let owner = owners.first else {
            return .failure(
                Failure(
                    "there is no coordinator or screen named \(name.quoted)",
                    hint: Suggestion.hint(for: name, among: coordinators.spellings + hosts.keys.sorted())))
        }
        guard owners.count > 1 else { return screen(mention, of: owner) }
        return .failure(
            Failure(mistake: .ambiguousTarget, "\(list(owners)) each have a screen \(name.quoted); say which with in:"))
    }

    private func match(_ mention: Mention, among siblings: Siblings) -> Match? {
        let matches: [Member] = siblings.matches(mention)
        guard matches.count > 1 else { return matches.first.map(Match.success) }
        return .failure(
            Failure(mistake: .ambiguousTarget, "\(list(matches)) have the same type, \(mention.text); use a name"))
    }

    private func list(_ members: [Member]) -> String { listed(members.map(\.name.quoted), limit: 6) }
}
