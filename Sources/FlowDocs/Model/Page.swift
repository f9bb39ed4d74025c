import FlowGraph

/// One page of the docs, in no particular format.
struct Page: Sendable {
    /// Which page it is.
    enum ID: Hashable, Sendable {
        case overview, screens, deepLinks, findings
        case coordinator(NodeID)
        case screen(NodeID)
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
