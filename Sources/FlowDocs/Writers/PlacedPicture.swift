/// One picture of a figure, as a page refers to it.
struct PlacedPicture: Sendable {
    var lightPath: String
    var darkPath: String
    /// What this part shows, where the figure is split.
    var caption: String?

    var paths: [String] { [lightPath, darkPath] }

    func alt(in figure: Figure) -> String { caption.map { "\(figure.alt) \($0)" } ?? figure.alt }
}
