import FlowGraph

/// What the words in a method's name say that it does.
enum NavigationVerb {
    static func forwardKind(of name: String, _ arguments: [Actual]) -> Transition.Kind? {
        let said: [String] = name.words
        let manner: [String] = arguments.values.tags.flatMap(\.name.words)
        func says(_ words: String...) -> Bool { words.contains { said.contains($0) || manner.contains($0) } }
        guard
            !["make", "create", "build", "configure", "remove", "did", "will", "dismiss", "pop", "is"].contains(
                said.first)
        else { return nil }
        if says("push") { return .push }
        if says("present", "modal", "modally", "sheet", "cover", "popover") { return .present }
        if says("root", "sidebar") { return .root }
        if says("tabs") { return .tab }
        if says("embed") { return .embed }
        if said.first == "set" && says("detail") { return .detail }
        return ["show", "display", "navigate", "transition", "route", "coordinate", "start"].contains(said.first)
            ? .show : nil
    }

    static func style(of name: String) -> Transition.Style? {
        let said: [String] = name.words
        return said.contains("full")
            ? .fullScreen : said.contains("sheet") ? .sheet : said.contains("popover") ? .popover : nil
    }

    static func backKind(of call: Invocation) -> Transition.Kind? {
        let said: [String] = call.name.words
        let isRouter: Bool = call.receivers.objects.contains {
            ($0.partName ?? $0.type.simpleName).words.contains("router")
        }
        guard isRouter, !said.contains("alert"), !call.first.tags.contains(where: { $0.name == "alert" }) else {
            return nil
        }
        return said.first == "pop"
            ? (said.contains("root") ? .popToRoot : .pop) : said.first == "dismiss" ? .dismiss : nil
    }

    static func meansFinishing(_ name: String) -> Bool {
        name.words.contains { word in
            ["finish", "complet", "cancel", "dismiss"].contains(where: word.hasPrefix)
                || ["done", "close", "closed", "end", "exit"].contains(word)
        } || name == "removeFromParent"
    }

    static func meansRequesting(_ name: String) -> Bool {
        [
            "present", "push", "show", "navigate", "route", "trigger", "send", "accept", "handle", "go", "open",
            "transition", "perform",
        ].contains(name.words.first)
    }

    static func meansStarting(_ name: String) -> Bool {
        ["start", "begin", "run", "launch", "activate", "present", "coordinate"].contains(name.words.first)
    }
}
