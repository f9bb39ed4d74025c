import FlowRendering

extension Thumbnail {
    /// The image inside an SVG that gives it a size, which Markdown has no way to do.
    var pageImage: String {
        let scale = min(110 / Double(pixelWidth), 220 / Double(pixelHeight))
        let size =
            "width=\"\(max(1, Int(Double(pixelWidth) * scale)))\" height=\"\(max(1, Int(Double(pixelHeight) * scale)))\""
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" \(size)><image \(size) href=\"\(dataURI)\"/></svg>\n"
    }
}
