import FlowGraph
import FlowSupport

/// Makes a web link for each position in the source.
public struct SourceLinks: Sendable {
    private let template: String
    private let pathPrefix: String

    /// - Parameters:
    ///   - url: Where the repository's files are shown, such as `https://github.com/OWNER/REPOSITORY/blob/main`, or
    ///     a pattern with `{file}` and `{line}`.
    ///   - root: The folder to which the graph's paths are relative. Its place in its git checkout goes into the links.
    public init(url: String, root: String? = nil) throws(DocsError) {
        guard ["https://", "http://"].contains(where: { url.lowercased().hasPrefix($0) && url.count > $0.count }) else {
            throw .invalidSourceURL(url)
        }
        let escaped = Escaping.url(url, keeping: "-._~:/?#=&%+@,;{}")
        let prefix = Escaping.url(root.map(Self.pathInCheckout) ?? "", keeping: "-._~/")
        let base = escaped.hasSuffix("/") ? escaped : escaped + "/"
        template = escaped.contains("{file}") ? escaped : base + "{file}#L{line}"
        // The URL may name the input's folder already.
        pathPrefix = template.contains("/\(prefix){file}") ? "" : prefix
    }

    func url(for position: SourcePosition) -> String {
        let file = pathPrefix + Escaping.url(position.file, keeping: "-._~/")
        var url = ""
        for (index, piece) in template.split(separator: "{", omittingEmptySubsequences: false).enumerated() {
            if index == 0 {
                url += piece
            } else if piece.hasPrefix("file}") {
                url += file + piece.dropFirst(5)
            } else if piece.hasPrefix("line}") {
                url += String(position.line) + piece.dropFirst(5)
            } else {
                url += "%7B" + piece
            }
        }
        return url
    }

    /// With a slash at its end; empty at the top of a checkout, and outside one.
    private static func pathInCheckout(_ folder: String) -> String {
        let real = FileSystem.resolved(folder) ?? folder
        let way = FilePath.relative(real, to: FilePath.repository(around: real) ?? real)
        return way.isEmpty ? "" : way + "/"
    }
}
