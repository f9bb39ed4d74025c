import FlowGraph
import FlowSupport
import Foundation

/// Reads the files that are not Swift, and keeps note of which were read and what was wrong with them.
final class ResourceReader: Sendable {
    private static let sizeLimit: Int = 64 << 20
    /// Foundation's reader of XML property lists recurses with no bound of its own.
    private static let nestingLimit: Int = 500

    /// The absolute folder that paths are relative to.
    let root: String
    private let read: Locked<[String: ReadFile]> = Locked([:])
    private let faults: Locked<[String: Finding]> = Locked([:])

    init(root: String) { self.root = FileSystem.resolved(root) ?? root }

    var readFiles: [ReadFile] { read.withLock { $0.values.sorted { $0.path < $1.path } } }

    /// One for each file at most, in an order that no thread's timing changes.
    var warnings: [Finding] { faults.withLock { $0.sorted { $0.key < $1.key }.map(\.value) } }

    func bytes(of path: String) -> [UInt8]? {
        let bytes = contents(of: path)
        let file = ReadFile(path: path, hash: bytes.map { ContentHash($0) })
        read.withLock { $0[path] = file }
        return bytes
    }

    private func contents(of path: String) -> [UInt8]? {
        do {
            // A project may name a pipe or a device, and reading one need never end.
            let file = FilePath.join(root, path)
            return FileSystem.status(of: file)?.kind == .other ? nil : try FileSystem.read(file, limit: Self.sizeLimit)
        } catch {
            faults.withLock { $0[path] = .skipped(path, error.reason) }
            return nil
        }
    }

    /// `problem` follows the file's name in the message.
    func warn(of path: String, line: Int = 1, _ problem: String) {
        faults.withLock { $0[path] = .scanWarning("syntax-error", "\(path) \(problem)", path, line: line) }
    }

    /// Reads any of the three formats, of which `.strings` and Xcode's projects use the oldest.
    func propertyList<Value: Decodable>(_ type: Value.Type, at path: String) -> Value? {
        guard let bytes = bytes(of: path), !bytes.isEmpty else { return nil }
        guard !Self.nestsTooDeeply(bytes) else {
            warn(of: path, "nests deeper than the limit of \(Self.nestingLimit) levels, so it was not read")
            return nil
        }
        do {
            return try PropertyListDecoder().decode(type, from: Data(bytes))
        } catch {
            // Xcode can run an Info.plist through the C preprocessor, so such a file is not at fault.
            if path.hasSuffix(".plist"), bytes.offset(of: "#if") != nil { return nil }
            warn(of: path, line: Self.line(of: error), "is not a valid property list of its kind, so it was not read")
            return nil
        }
    }

    func json<Value: Decodable>(_ type: Value.Type, at path: String) -> Value? {
        guard let bytes = bytes(of: path) else { return nil }
        if let value = try? JSONDecoder().decode(type, from: Data(bytes)) { return value }
        // This decoder is several times slower, and says where the fault is.
        do {
            return try JSON.decode(type, from: bytes)
        } catch {
            warn(of: path, line: error.line, "was not read: \(error)")
            return nil
        }
    }

    /// A storyboard or a XIB. One that is not well-formed, as in a merge conflict, is read up to its fault.
    func interface(at path: String) -> InterfaceDocument? {
        guard let bytes = bytes(of: path) else { return nil }
        let (document, faultyLine) = InterfaceParser.parse(bytes)
        if let faultyLine { warn(of: path, line: faultyLine, "is not well-formed XML, so it was read only in part") }
        return document
    }

    private static func line(of error: any Error) -> Int {
        guard case DecodingError.dataCorrupted(let context) = error, let cause = context.underlyingError else {
            return 1
        }
        let text = (cause as NSError).userInfo[NSDebugDescriptionErrorKey] as? String
        return text?.firstMatch(of: /line (\d+)/).flatMap { Int($0.1) } ?? 1
    }

    private static func nestsTooDeeply(_ file: [UInt8]) -> Bool {
        let bytes = file.first ?? 0 < 0xFE ? file : file.asUTF8 ?? file
        var (depth, start) = (0, 0)
        while let tag = bytes.offset(of: "<", from: start) {
            start = tag + 1
            let rest = bytes[start...]
            if rest.starts(with: "/array".utf8) || rest.starts(with: "/dict".utf8) { depth = max(0, depth - 1) }
            for name in ["array", "dict"] where rest.starts(with: name.utf8) && !rest.starts(with: "\(name)/".utf8) {
                depth += 1
            }
            if depth > nestingLimit { return true }
        }
        return false
    }
}
