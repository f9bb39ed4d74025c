import FlowGraph

extension Lifetime {
    /// The lifetime in words: "owned by its parent, released on finish, back".
    package var phrase: String {
        let kept =
            keptAfter.isEmpty ? "" : ", kept after " + keptAfter.map(\.event).sorted().joined(separator: ", ")
        let exits = Exit.allCases.filter(releasedOn.contains).map(\.phrase).joined(separator: ", ")
        return switch owner {
        case .parent: "owned by its parent, " + (exits.isEmpty ? "never released" : "released on \(exits)") + kept
        case .screens: "owned by its screens" + kept
        case .nobody: "owned by nobody" + kept
        case .unknown: "owner unknown" + kept
        }
    }
}

extension Lifetime.Exit {
    var phrase: String {
        switch self {
        case .finish: "finish"
        case .back: "back"
        case .pullDown: "pull-down"
        case .firstScreenDisappears: "its first screen disappearing"
        }
    }
}
