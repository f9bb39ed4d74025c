import FlowGraph

/// A view of the graph on a page. It becomes as many pictures as it takes to stay legible.
struct Figure: Sendable {
    /// What is drawn.
    enum Subject: Hashable, Sendable {
        case tree
        /// Left out where it does not fit in one picture.
        case wholeFlow
        case coordinator(NodeID)
    }

    var subject: Subject
    var alt: String
    /// A heading that comes and goes with the pictures.
    var heading: String?
}

/// One picture of a figure, as a page refers to it.
struct PlacedPicture: Sendable {
    var lightPath: String
    var darkPath: String
    /// What this part shows, where the figure is split.
    var caption: String?

    var paths: [String] { [lightPath, darkPath] }

    func alt(in figure: Figure) -> String { caption.map { "\(figure.alt) \($0)" } ?? figure.alt }
}
