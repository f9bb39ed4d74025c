import FlowGraph

/// One page of the docs, in no particular format.
struct Page: Sendable {
    /// Which page it is.
    enum ID: Hashable, Sendable {
        case overview, screens, deepLinks, findings
        case coordinator(NodeID)
    }

    var id: ID
    var title: String
    /// The opening paragraph. DocC repeats it in lists of pages, so it holds no links.
    var abstract: String
    var blocks: [Block]

    var figures: [Figure] {
        blocks.compactMap { block in
            guard case .figure(let figure) = block else { return nil }
            return figure
        }
    }
}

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
        let filled: [Block] = content.filter { !$0.isEmpty }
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

/// Rows under a header, without the columns that no row fills.
struct Table: Sendable {
    let header: [String]
    let rows: [[Line]]

    init(_ header: [String], rows: [[Line]]) {
        let filled: [Int] = header.indices.filter { column in rows.contains { !$0[column].isEmpty } }
        self.header = filled.map { header[$0] }
        self.rows = rows.map { row in filled.map { row[$0] } }
    }
}
