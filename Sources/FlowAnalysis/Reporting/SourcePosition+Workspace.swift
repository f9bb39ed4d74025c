import FlowGraph
import FlowSupport

extension SourcePosition {
    /// The path from a folder; `nil` for a file outside it.
    func path(within folder: String) -> String? {
        let relative = FilePath.relative(FilePath.join(folder, file), to: folder)
        return relative.utf8.starts(with: "../".utf8) ? nil : relative
    }
}
