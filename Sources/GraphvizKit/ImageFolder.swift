import FlowSupport

/// A private temporary folder, since Graphviz reads images from files alone.
struct ImageFolder {
    private let folder: ScratchFolder

    init(_ images: [String: [UInt8]]) throws(GraphvizError) {
        do { folder = try ScratchFolder() } catch { throw .failed(error.description) }
        do {
            for (name, bytes) in images { try FileSystem.write(bytes, to: "\(folder.path)/\(name)") }
        } catch {
            remove()
            throw .failed(error.description)
        }
    }

    /// Puts the folder before every `image` in a graph that holds no user's text.
    func locateImages(in dot: String) -> String {
        let quoted = folder.path.replacing("\"", with: "\\\"")
        return dot.split(separator: " ", omittingEmptySubsequences: false)
            .map { $0.hasPrefix("image=\"") ? "image=\"\(quoted)/\($0.dropFirst(7))" : $0 }.joined(separator: " ")
    }

    func remove() { folder.remove() }
}
