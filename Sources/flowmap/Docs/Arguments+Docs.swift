import FlowDocs
import FlowSupport

/// The options that `docs` and `render` share.
extension Option {
    static let screenshots: Option = Option(
        "screenshots", value: "DIR", help: "Show the images in this folder that are named after a screen's type.")
    static let sourceURL: Option = Option(
        "source-url", value: "URL", help: "Link facts to their lines, as in https://github.com/OWNER/REPO/blob/main.")
}

extension Arguments {
    /// Also prints the warnings.
    func screenshots(for input: Input) -> Screenshots {
        let found = Screenshots(
            for: input.graph, root: input.root, folder: self[.screenshots].map(FilePath.absolute))
        Console.report(found.warnings, root: input.root)
        return found
    }

    func sourceLinks(root: String?) throws(CommandError) -> SourceLinks? {
        guard let url = self[.sourceURL] else { return nil }
        do { return try SourceLinks(url: url, root: root) } catch { throw .usage(error.description) }
    }
}
