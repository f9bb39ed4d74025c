import FlowGraph

/// Libraries such as URLNavigator, which are given a closure for each pattern of URL, and later a URL to open.
final class URLTables: LibraryModel {
    let stage: Stage
    private var entries: [(pattern: [Substring], closure: Callable)] = []

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        guard let first = call.arguments.first else { return nil }
        if call.name == "register" || call.name == "handle", let closure = call.closures.last,
            let pattern = first.value.texts.first, pattern.contains("://")
        {
            entries.append((Self.parts(of: pattern), closure))
            return []
        }
        guard !entries.isEmpty, ["push", "present", "open"].contains(call.name),
            !first.value.objects.contains(where: \.isCreated)
        else { return nil }
        let urls = first.value.compactMap { $0.plain?.described }.compactMap(Self.spelled).map(Self.parts)
        let matching = entries.filter { entry in urls.contains { Self.matches($0, entry.pattern) } }
        for entry in matching {
            let made = machine.call(entry.closure, []).filter { $0.object?.isCreated == true }
            stage.place(made, Manner(call.name == "push" ? .push : .present))
        }
        return matching.isEmpty ? nil : [.unknown]
    }

    private static func spelled(_ text: Plain) -> String? {
        if case .partialText(let pieces) = text { pieces.joined(separator: "*") } else { text.text }
    }

    private static func parts(of url: String) -> [Substring] { url.prefix { $0 != "?" }.split(separator: "/") }

    private static func matches(_ url: [Substring], _ pattern: [Substring]) -> Bool {
        url.count == pattern.count && zip(url, pattern).allSatisfy { $0 == $1 || $1.first == "<" }
    }
}
