import FlowGraph

/// A fact that can change and still be the same fact.
protocol ComparedFact {
    /// All that it states, other than what identifies it and where it stands.
    var properties: [(name: String, value: String?)] { get }
}

extension Graph.Root: ComparedFact {
    var properties: [(name: String, value: String?)] {
        [
            ("kind", kind.rawValue), ("style", style?.rawValue), ("trigger", trigger), ("condition", condition),
            ("passing", passing), ("summary", summary), ("lifetime", lifetime?.phrase),
        ]
    }
}

extension Graph.Coordinator: ComparedFact {
    var properties: [(name: String, value: String?)] {
        [
            ("name", name), ("type", type), ("summary", summary), ("scope", scope?.rawValue), ("router", router),
            ("entry", hasUnknownEntry ? "unknown" : nil), ("started", isStartedElsewhere ? "elsewhere" : nil),
            ("implied", implied ? "true" : nil),
            ("lifetime", lifetime?.phrase),
        ]
    }
}

extension Graph.Screen: ComparedFact {
    var properties: [(name: String, value: String?)] {
        [
            ("name", name), ("type", type), ("title", title), ("role", role.rawValue), ("summary", summary),
            ("reporting", reporting?.rawValue),
            ("closures", closures.isEmpty ? nil : closures.sorted().joined(separator: ", ")),
            ("viewModel", viewModel), ("image", image),
        ]
    }
}

extension Transition: ComparedFact {
    var properties: [(name: String, value: String?)] {
        [
            ("kind", kind.rawValue), ("origin", origin.rawValue), ("style", style?.rawValue), ("via", via?.rawValue),
            ("trigger", trigger), ("control", control), ("condition", condition), ("passing", passing),
            ("summary", summary),
            ("sender", sender?.rawValue), ("lands", lands?.rawValue),
            ("lifetime", lifetime?.phrase),
        ]
    }
}

extension Graph.DeepLink: ComparedFact {
    var properties: [(name: String, value: String?)] { [("summary", summary), ("lands", lands?.rawValue)] }
}

extension Reference: ComparedFact {
    var properties: [(name: String, value: String?)] { [("strength", strength.rawValue), ("via", via)] }
}
