import FlowGraph

/// A view of the graph on a page. It becomes as many pictures as it takes to stay legible.
struct Figure: Sendable {
    /// What is drawn.
    enum Subject: Hashable, Sendable {
        case map, tree, storyboard
        /// Left out where it does not fit in one picture.
        case wholeFlow
        case coordinator(NodeID)
    }

    var subject: Subject
    var alt: String
    /// A heading that comes and goes with the pictures.
    var heading: String?
}
