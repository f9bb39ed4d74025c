import FlowSupport

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A private temporary folder, since Graphviz reads images from files alone.
struct ImageFolder {
    private let path: String
    private let names: [String]

    init(_ images: [String: [UInt8]]) throws(GraphvizError) {
        let parent: String = getenv("TMPDIR").map { String(cString: $0) } ?? "/tmp"
        path = "\(parent)/flowmap-\(String(UInt64.random(in: 0...UInt64.max), radix: 36))"
        names = Array(images.keys)
        guard mkdir(path, 0o700) == 0 else { throw .failed(FileError(.create, path).description) }
        do {
            for (name, bytes) in images { try FileSystem.write(bytes, to: "\(path)/\(name)") }
        } catch {
            remove()
            throw .failed(error.description)
        }
    }

    /// Puts the folder before every `image` in a graph that holds no user's text.
    func locateImages(in dot: String) -> String {
        let quoted: String = path.split(separator: "\"", omittingEmptySubsequences: false).joined(separator: "\\\"")
        return dot.split(separator: " ", omittingEmptySubsequences: false)
            .map { $0.hasPrefix("image=\"") ? "image=\"\(quoted)/\($0.dropFirst(7))" : $0 }.joined(separator: " ")
    }

    func remove() {
        for name in names { try? FileSystem.removeItem("\(path)/\(name)") }
        try? FileSystem.removeItem(path)
    }
}
