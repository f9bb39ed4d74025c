import FlowDescription
import FlowGraph
import FlowSupport

/// Finds what the names in a flow refer to, and words the error where one refers to nothing.
struct NameDirectory {
    typealias Member = Siblings.Member

    /// A name that refers to nothing, or to several things.
    struct Failure: Error {
        let rule: String
        /// Put off because suggestions cost a pass over all names.
        let message: @Sendable () -> String

        init(rule: String = "unknown-target", _ message: @autoclosure @escaping @Sendable () -> String) {
            self.rule = rule
            self.message = message
        }
    }

    let coordinators: Siblings
    private let screens: [NodeID: Siblings]
    /// The coordinators that have a screen of some name or type.
    private let hosts: [String: [Member]]

    init(_ declared: [(coordinator: Coordinator, screens: [Screen])]) {
        coordinators = Siblings(declared.map { ($0.coordinator.name, $0.coordinator.type, $0.coordinator.place) })
        var screens: [NodeID: Siblings] = [:]
        var hosts: [String: [Member]] = [:]
        for (coordinator, declaration) in zip(coordinators.members, declared) {
            let siblings: Siblings = Siblings(
                declaration.screens.map { ($0.name, $0.type, $0.place) }, in: coordinator.id)
            screens[coordinator.id] = siblings
            for spelling in Set(siblings.spellings) { hosts[spelling, default: []].append(coordinator) }
        }
        self.screens = screens
        self.hosts = hosts
    }

    func screens(of coordinator: Member) -> Siblings { screens[coordinator.id] ?? Siblings([]) }

    /// `word` is the move that asks, where a screen in place of a coordinator deserves advice.
    func coordinator(_ mention: Mention, for word: String? = nil) throws(Failure) -> Member {
        if let match: Member = try only(coordinators.matches(mention), mention) { return match }
        let name: String = mention.text
        if word != nil, let host: Member = hosts[name]?.first {
            throw Failure(
                "\(name.quoted) is a screen of \(host.name.quoted), not a coordinator; use Push or Present to show it")
        }
        throw Failure(
            "there is no coordinator named \(name.quoted)\(Suggestion.hint(for: name, among: coordinators.spellings))")
    }

    func screen(_ mention: Mention, of owner: Member, for word: String? = nil) throws(Failure) -> Member {
        let siblings: Siblings = screens(of: owner)
        if let match: Member = try only(siblings.matches(mention), mention) { return match }
        let name: String = mention.text
        if let word, !coordinators.matches(mention).isEmpty {
            throw Failure(
                "\(name.quoted) is a coordinator, and \(word) shows a screen; use Start(\(name.quoted), as: …)")
        }
        let missing: String = "\(owner.name.quoted) has no screen named \(name.quoted)"
        if let host: Member = hosts[name]?.first {
            let advice: String = word == nil ? "" : "; declare it here too, or use Start(\(host.name.quoted))"
            throw Failure("\(missing), but \(host.name.quoted) has one\(advice)")
        }
        throw Failure(missing + Suggestion.hint(for: name, among: siblings.spellings))
    }

    /// With a scope, its screen. Else a coordinator, a screen of `home`, or the only such screen, in that order.
    func node(_ mention: Mention, in scope: Mention?, home: Member?) throws(Failure) -> Member {
        if let scope { return try screen(mention, of: coordinator(scope)) }
        if let match: Member = try only(coordinators.matches(mention), mention) { return match }
        if let home, let match: Member = try only(screens(of: home).matches(mention), mention) { return match }
        let name: String = mention.text
        guard let owners: [Member] = hosts[name], let owner: Member = owners.first else {
            throw Failure(
                "there is no coordinator or screen named \(name.quoted)"
                    + Suggestion.hint(for: name, among: coordinators.spellings + hosts.keys.sorted()))
        }
        guard owners.count == 1 else {
            throw Failure(
                rule: "ambiguous-target", "\(list(owners)) each have a screen \(name.quoted); say which with in:")
        }
        return try screen(mention, of: owner)
    }

    private func only(_ matches: [Member], _ mention: Mention) throws(Failure) -> Member? {
        guard matches.count > 1 else { return matches.first }
        throw Failure(rule: "ambiguous-target", "\(list(matches)) have the same type, \(mention.text); use a name")
    }

    private func list(_ members: [Member]) -> String { members.map(\.name.quoted).joined(separator: " and ") }
}
