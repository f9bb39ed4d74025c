/// A fenced block of a Markdown page, with the `<!-- … -->` lines directly above it.
struct CodeBlock {
    let language: String
    let line: Int
    let markers: [String]
    var text = ""

    /// `<!-- file: PATH -->` saves it there.
    var path: String? { markers.first { $0.hasPrefix("file: ") }.map { String($0.trimmingPrefix("file: ")) } }

    /// `<!-- not run: REASON -->`
    var isSkipped: Bool { markers.contains { $0.hasPrefix("not run: ") } }

    /// `<!-- output -->` says that the block before printed each line, where `…` stands for anything.
    var isOutput: Bool { markers.contains("output") }

    static func all(in page: String) -> [CodeBlock] {
        var blocks: [CodeBlock] = []
        var markers: [String] = []
        var fence: Substring?
        for (number, line) in zip(1..., page.split(separator: "\n", omittingEmptySubsequences: false)) {
            if fence != nil {
                if line == fence { fence = nil } else { blocks[blocks.count - 1].text += line + "\n" }
            } else if let opening = line.wholeMatch(of: /(\s*```+)(\w*)/) {
                fence = opening.1
                blocks.append(CodeBlock(language: String(opening.2), line: number, markers: markers))
                markers = []
            } else if let comment = line.wholeMatch(of: /<!-- (.*) -->/) {
                markers.append(String(comment.1))
            } else {
                markers = []
            }
        }
        return blocks
    }
}
