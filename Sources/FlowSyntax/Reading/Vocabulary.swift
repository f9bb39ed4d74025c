import FlowDescription

/// The DSL's words, with the labels of their arguments in order.
enum Vocabulary {
    /// The label of an argument that has none.
    static let unlabelled: String = "_"

    static let moves: [String: Move.Kind] = Dictionary(
        uniqueKeysWithValues: Move.Kind.allCases.map {
            ($0.rawValue.prefix(1).uppercased() + $0.rawValue.dropFirst(), $0)
        })

    static let references: [String: StatedReference.Strength] = [
        "StrongReference": .strong, "WeakReference": .weak, "UnknownReference": .unknown,
    ]

    static let labels: [String: [String]] = {
        let move: [String] = ["on", "after", "when", "passing", "via", "origin"]
        let ownership: [String] = ["ownedBy", "releasedOn", "keptAfter"]
        var labels: [String: [String]] = moves.mapValues {
            [unlabelled] + ($0 == .present ? ["as"] : $0 == .select ? ["in"] : []) + move + ["summary"]
        }
        for word in ["Pop", "PopToRoot", "Dismiss", "Finish"] { labels[word] = move + ["summary"] }
        for word in references.keys { labels[word] = ["from", "to", "via"] }
        labels["Start"] = [unlabelled, "as"] + move + ownership + ["summary"]
        labels["Flow"] = [unlabelled, "summary", "body"]
        labels["Coordinator"] =
            [unlabelled, "type", "scope", "router", "hasUnknownEntry", "isStartedElsewhere"] + ownership + [
                "summary", "body",
            ]
        labels["Screen"] = [
            unlabelled, "type", "role", "reporting", "closures", "viewModel", "image", "summary", "body",
        ]
        labels["DeepLink"] = [unlabelled, "to", "in", "summary"]
        return labels
    }()

    /// The functions of ``StatedReference/Target``.
    static let targetLabels: [String: [String]] = [
        "coordinator": [unlabelled], "presenter": ["of"], "screen": [unlabelled, "in"], "viewModel": ["of", "in"],
    ]

    /// The types whose cases can be spelled in full, as in `Present.Style.sheet`.
    static let choiceTypes: Set<String> = [
        "Coordinator.Scope", "Screen.Role", "Screen.Reporting", "Present.Style", "Start.Manner", "Move.Via",
        "Move.Origin",
        "Ownership.Owner", "Ownership.Exit", "StatedReference.Part", "StatedReference.Target",
    ]
}
