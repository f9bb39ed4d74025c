import Foundation

/// `URL`, `URLComponents`, `URLQueryItem` and `IndexPath`.
extension Plain {
    static func location(_ type: String, _ arguments: Arguments) -> Plain? {
        switch (type, arguments.first?.label, arguments.first?.value) {
        case ("URL", "string", .text(let text)) where arguments.count == 1: URL(string: text).map(Plain.url) ?? .nothing
        case ("URLComponents", _, nil): .components(URLComponents())
        case ("URLComponents", "string", .text(let text)): URLComponents(string: text).map(Plain.components) ?? .nothing
        case ("URLComponents", "url", .url(let url)):
            URLComponents(url: url, resolvingAgainstBaseURL: false).map(Plain.components) ?? .nothing
        case ("URLQueryItem", "name", .text(let name)):
            arguments["value"].flatMap {
                $0.text != nil || $0 == .nothing ? .queryItem(URLQueryItem(name: name, value: $0.text)) : nil
            }
        case ("IndexPath", _, nil): .indexPath([])
        case ("IndexPath", "row", .number(let row)), ("IndexPath", "item", .number(let row)):
            arguments["section"]?.number.map { .indexPath([$0, row]) }
        case ("IndexPath", "index", .number(let index)): .indexPath([index])
        case ("IndexPath", "indexes", .list(let indexes)): .indexPath(indexes.compactMap(\.number))
        default: nil
        }
    }

    func locationMember(_ name: String) -> Plain? {
        switch (self, name) {
        case (.url(let url), "absoluteString"): .text(url.absoluteString)
        case (.url(let url), "path"), (.url(let url), "relativePath"): .text(url.path)
        case (.url(let url), "absoluteURL"): .url(url.absoluteURL)
        case (.url(let url), "isFileURL"): .boolean(url.isFileURL)
        case (.url(let url), "pathComponents"): .list(url.pathComponents.map(Plain.text))
        case (.url(let url), "lastPathComponent"): .text(url.lastPathComponent)
        case (.url(let url), "pathExtension"): .text(url.pathExtension)
        case (.url(let url), "scheme"): Plain(url.scheme)
        case (.url(let url), "host"): Plain(url.host)
        case (.url(let url), "port"): Plain(url.port)
        case (.url(let url), "query"): Plain(url.query)
        case (.url(let url), "fragment"): Plain(url.fragment)
        case (.components(let parts), "scheme"): Plain(parts.scheme)
        case (.components(let parts), "host"): Plain(parts.host)
        case (.components(let parts), "port"): Plain(parts.port)
        case (.components(let parts), "path"): .text(parts.path)
        case (.components(let parts), "query"): Plain(parts.query)
        case (.components(let parts), "percentEncodedPath"): .text(parts.percentEncodedPath)
        case (.components(let parts), "percentEncodedQuery"): Plain(parts.percentEncodedQuery)
        case (.components(let parts), "fragment"): Plain(parts.fragment)
        case (.components(let parts), "string"): Plain(parts.string)
        case (.components(let parts), "url"): parts.url.map(Plain.url) ?? .nothing
        case (.components(let parts), "queryItems"): parts.queryItems.map { .list($0.map(Plain.queryItem)) } ?? .nothing
        case (.queryItem(let item), "name"): .text(item.name)
        case (.queryItem(let item), "value"): Plain(item.value)
        case (.indexPath(let indexes), "section"): indexes.first.map(Plain.number)
        case (.indexPath(let indexes), "row"), (.indexPath(let indexes), "item"):
            indexes.dropFirst().first.map(Plain.number)
        default: nil
        }
    }

    func locationCall(_ name: String, _ arguments: Arguments) -> Plain? {
        switch (self, name, arguments.first?.value) {
        case (.url(let url), "appendingPathComponent", .text(let part)): .url(url.appendingPathComponent(part))
        case (.url(let url), "appending", .text(let part)):
            .url(arguments[0].label == "path" ? url.appending(path: part) : url.appending(component: part))
        case (.url(let url), "appendingPathExtension", .text(let part)): .url(url.appendingPathExtension(part))
        case (.url(let url), "deletingLastPathComponent", nil): .url(url.deletingLastPathComponent())
        case (.url(let url), "deletingPathExtension", nil): .url(url.deletingPathExtension())
        case (.url(let url), "host", let flag): Plain(url.host(percentEncoded: flag?.boolean ?? true))
        case (.url(let url), "path", let flag): .text(url.path(percentEncoded: flag?.boolean ?? true))
        case (.url(let url), "query", let flag): Plain(url.query(percentEncoded: flag?.boolean ?? true))
        case (.url(let url), "fragment", let flag): Plain(url.fragment(percentEncoded: flag?.boolean ?? true))
        case (.indexPath(let indexes), "appending", .number(let index)): .indexPath(indexes + [index])
        case (.indexPath(let indexes), "dropLast", nil): .indexPath(indexes.dropLast())
        default: nil
        }
    }

    /// A copy in which one property is set.
    func setting(_ name: String, to value: Plain) -> Plain? {
        if case .indexPath(var indexes) = self, let number = value.number,
            let position = ["section": 0, "row": 1, "item": 1][name], position < indexes.count
        {
            indexes[position] = number
            return .indexPath(indexes)
        }
        guard case .components(var parts) = self else { return nil }
        switch (name, value) {
        // Foundation traps on any other scheme, and on a negative port.
        case ("scheme", .text(let text)) where text.wholeMatch(of: /[a-zA-Z][a-zA-Z0-9+.-]*/) != nil:
            parts.scheme = text
        case ("port", .number(let port)) where port >= 0: parts.port = port
        case ("host", .text(let text)): parts.host = text
        case ("path", .text(let text)): parts.path = text
        case ("query", .text), ("query", .nothing): parts.query = value.text
        case ("fragment", .text), ("fragment", .nothing): parts.fragment = value.text
        case ("queryItems", .list), ("queryItems", .nothing):
            parts.queryItems = value.list?.compactMap { if case .queryItem(let item) = $0 { item } else { nil } }
        default: return nil
        }
        return .components(parts)
    }
}
