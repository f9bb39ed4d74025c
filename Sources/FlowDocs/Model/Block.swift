/// A part of a page that stands on lines of its own.
enum Block: Sendable {
    case heading(String)
    case paragraph(Line)
    case bullets([Line])
    case steps([Line])
    case table(Table)
    case figure(Figure)

    /// A heading with its content, or nothing where there is no content.
    static func section(_ title: String, _ content: [Block]) -> [Block] {
        let filled = content.filter { !$0.isEmpty }
        return filled.isEmpty ? [] : [.heading(title)] + filled
    }

    var isEmpty: Bool {
        switch self {
        case .heading, .figure: false
        case .paragraph(let line): line.isEmpty
        case .bullets(let lines), .steps(let lines): lines.isEmpty
        case .table(let table): table.rows.isEmpty
        }
    }
}
