import FlowSupport

/// Writes what is known of a link as patterns, with the schemes and domains that the app registers.
struct LinkSpelling {
    let resources: AppResources

    /// The trigger for a shortcut, an activity, a notification or an intent; `nil` for a URL.
    func name(of link: LinkPattern) -> String? {
        guard link.channel != .url && link.channel != .web else { return nil }
        let kinds =
            link.length > 0
            ? link.shapes.map { (($0.host.map { [$0] } ?? []) + $0.path).joined(separator: "/") }.joined(
                separator: " or ") : link.route
        return [link.channel.rawValue, kinds].compactMap(\.self).joined(separator: " ")
    }

    /// Where the code does not show the form of a URL, it is named after the route that it is parsed into.
    func patterns(for link: LinkPattern) -> [String] {
        guard link.length > 0 else {
            // The only scheme that the app has tells no link from another.
            let schemes = link.shapes.compactMap(\.scheme).filter {
                !$0.hasPrefix("http") && [$0] != resources.urlSchemes
            }
            return link.route == nil && !schemes.isEmpty
                ? schemes.uniqued().map { "\($0)://" } : ["url:\(link.route ?? "any")"]
        }
        return link.shapes.compactMap { shape in
            let query = shape.query.map { "\($0)=\($1)" }.sorted()
            return address(of: shape, isWeb: link.channel == .web, parameter: link.parameter).map {
                $0 + (query.isEmpty ? "" : "?" + query.joined(separator: "&"))
            }
        }.uniqued()
    }

    /// The last hole in the path is the `parameter`.
    func patterns(for url: SampleURL, parameter: String?) -> [String] {
        let last = url.path.lastIndex { $0.contains(SampleURL.hole) }
        let path = url.path.enumerated().map {
            $1.replacing(SampleURL.hole, with: ":" + ($0 == last ? parameter ?? "id" : "id"))
        }
        let items = url.namedQuery.map { "\($0.name)=" + $0.value.replacing(SampleURL.hole, with: ":\($0.name)") }
        let query = items.isEmpty ? "" : "?" + items.joined(separator: "&")
        guard let host = url.host, !host.isEmpty else {
            let start = url.scheme + (url.host == nil ? ":" : ":///")
            return [(start + path.joined(separator: "/")).replacing("::", with: ":") + query]
        }
        var shape = LinkPattern.Shape(
            scheme: url.scheme == SampleURL.hole ? nil : url.scheme,
            host: host == SampleURL.hole ? nil : host.replacing(SampleURL.hole, with: ":id"))
        shape.loose = path
        // Without a host, the first part of the path would be taken for one.
        if shape.host == nil, !path.isEmpty, !url.scheme.hasPrefix("http") { shape.host = "" }
        guard shape.length > 0 || !query.isEmpty else {
            return patterns(for: LinkPattern(channel: .url, isEntry: true, shapes: [shape])).filter { $0 != "url:any" }
        }
        return address(of: shape, isWeb: false, parameter: last == nil ? parameter : nil).map { [$0 + query] } ?? []
    }

    /// All but the query.
    private func address(of shape: LinkPattern.Shape, isWeb isUniversal: Bool, parameter: String?) -> String? {
        let isWeb = shape.scheme?.hasPrefix("http") ?? (isUniversal || shape.host?.contains(".") == true)
        let host = shape.host ?? (isWeb ? resources.linkDomains.first : nil)
        // Code that both kinds of link pass through tests for hosts that no web address has.
        guard !isWeb || shape.host?.contains(".") != false else { return nil }
        let scheme = isWeb ? host.map { _ in shape.scheme ?? "https" } : shape.scheme ?? resources.urlSchemes.first
        let parts =
            [host].compactMap(\.self) + shape.path.map(Self.placeholder)
            + (parameter.flatMap { shape.path.contains(":id") ? nil : [":\($0)"] } ?? [])
        // A prefix that ends in a slash has something after it.
        let path = parts.joined(separator: "/") + (parts.last?.hasSuffix("/") == true ? ":id" : "")
        return (scheme.map { "\($0)://" } ?? (host == nil ? "/" : "")) + path
    }

    /// `<int:id>` and `{id}`, as routing libraries write them.
    private static func placeholder(_ part: String) -> String {
        guard part.first == "<" || part.first == "{", let name = part.dropFirst().dropLast().split(separator: ":").last
        else { return part }
        return ":\(name)"
    }
}
