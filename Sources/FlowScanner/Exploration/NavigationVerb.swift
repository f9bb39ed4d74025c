import FlowGraph

/// What the words in the name of a method whose code is not seen say that it does.
enum NavigationVerb {
    /// A name that begins with one of these shows nothing, whatever follows.
    private static let inertVerbs: [String] = [
        "make", "create", "build", "configure", "remove", "did", "will", "dismiss", "pop", "is",
    ]
    private static let showingVerbs: [String] = [
        "show", "display", "navigate", "transition", "route", "coordinate", "start",
    ]
    private static let requestingVerbs: [String] = [
        "present", "push", "show", "navigate", "route", "trigger", "send", "accept", "handle", "go", "open",
        "transition", "perform",
    ]
    /// The first that is said counts.
    private static let manners: [(kind: Transition.Kind, words: [String])] = [
        (.push, ["push"]), (.present, ["present", "modal", "modally", "sheet", "cover", "popover", "panel"]),
        (.root, ["root", "sidebar"]), (.tab, ["tabs"]), (.embed, ["embed"]),
    ]

    static func forwardKind(of name: String, _ arguments: [Actual]) -> Transition.Kind? {
        let verb = name.firstWord
        guard !inertVerbs.contains(verb) else { return nil }
        let said = name.words + arguments.values.tags.flatMap(\.name.words)
        if let kind = manners.first(where: { $0.words.contains(where: said.contains) })?.kind {
            return kind
        }
        return verb == "set" && said.contains("detail") ? .detail : showingVerbs.contains(verb) ? .show : nil
    }

    static func style(of name: String) -> Transition.Style? {
        let said = name.words
        return said.contains("full")
            ? .fullScreen : said.contains("sheet") ? .sheet : said.contains("popover") ? .popover : nil
    }

    static func backKind(of call: Invocation, in index: SymbolIndex) -> Transition.Kind? {
        let verb = call.name.firstWord
        guard verb == "pop" || verb == "dismiss" else { return nil }
        let said = call.name.words
        let isRouter = call.objects.contains { $0.libraryName(in: index).words.contains("router") }
        guard isRouter, !said.contains("alert"), !call.first.tags.contains(where: { $0.name == "alert" }) else {
            return nil
        }
        return verb == "dismiss" ? .dismiss : said.contains("root") ? .popToRoot : .pop
    }

    static func meansRequesting(_ name: String) -> Bool { requestingVerbs.contains(name.firstWord) }
}

extension String {
    /// Whether the name says that a flow is done. It is asked only where no code is seen to answer the call.
    var isFinishing: Bool {
        let said = words
        return !said.contains("alert") && !hasPrefix("completion")
            && said.contains { word in
                ["finish", "complet", "cancel", "dismiss"].contains(where: word.hasPrefix)
                    || ["done", "close", "closed", "end", "exit"].contains(word)
            } || self == "removeFromParent"
    }
}
