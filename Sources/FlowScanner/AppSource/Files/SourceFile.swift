import FlowGraph
import FlowSupport

/// One Swift file of the app, parsed when its facts are first needed.
final class SourceFile: Sendable {
    /// Larger files are generated, and would take seconds each to parse.
    static let sizeLimit: Int = 2 << 20
    static let tooLargeReason: String = "it is over \(sizeLimit >> 20) MB, so it is taken for generated code"

    /// Relative to the scanned folder.
    let path: String
    /// One of them is usually named after the file's module.
    let folders: [String]
    /// Empty unless its role is `code`.
    let words: WordIndex
    let contentHash: ContentHash

    let role: FileRole
    let wasValidText: Bool
    private let folderHashes: [UInt32]
    private let isForOtherPlatform: Bool
    private let reader: FactReader
    private let loaded: Locked<FileFacts?> = Locked(nil)

    init(path: String, in root: String, cache: FactCache) throws(FileError) {
        self.path = path

        folders = FilePath.components(of: path).dropLast()
        folderHashes = folders.map(WordSet.hash)
        isForOtherPlatform = ["tvOS", "macOS", "watchOS"].contains { Array(path.utf8).offset(of: $0) != nil }
        let file = try FileSystem.read("\(root)/\(path)", limit: Self.sizeLimit)
        contentHash = ContentHash(file)
        let text = file.asUTF8
        wasValidText = text != nil
        let bytes = text ?? Array(String(decoding: file, as: UTF8.self).utf8)
        role = FileRole(of: bytes, in: folders)
        words = WordIndex(role == .code ? bytes : [])
        reader = FactReader(bytes, cache: cache)
    }

    func contains(_ text: String) -> Bool { reader.bytes.offset(of: text) != nil }

    var size: Int { reader.bytes.count }

    var facts: FileFacts {
        loaded.withLock { loaded in
            if let loaded { return loaded }
            let facts = reader.declarations()
            loaded = facts
            return facts
        }
    }

    /// Parses what a scan may ask for later.
    func readAhead(withBodies: Bool) { reader.readAhead(withBodies: withBodies) }

    /// What went wrong in the file, as far as the scan had to read it.
    var warnings: [Finding] {
        var found: [Finding] = []
        if !wasValidText { found.append(.notUTF8(path)) }
        let problems = reader.problems.withLock { $0 }
        if let count = problems.bytesGivenUp { found.append(.skipped(path, ParsingTime.excess(forBytes: count))) }
        if let line = problems.flaws.syntaxErrorLine {
            found.append(
                .scanWarning("syntax-error", "\(path) has a syntax error; the rest of it was read", path, line: line))
        }
        if let line = problems.flaws.tooDeepLine {
            let message =
                "\(path) has an expression that is too deep or too long, so it was read only in part"
            found.append(.scanWarning("too-deep", message, path, line: line))
        }
        return found
    }

    /// What a nested heading declares or extends. It parses the file only where the braces do not tell.
    func qualifiedNames(of heading: WordIndex.Heading) -> [String] {
        if !words.isIrregular, let name = heading.qualifiedName { return [name] }
        return facts.types.map(\.name).filter { $0.afterLastDot == heading.name }
    }

    func position(_ line: Int) -> SourcePosition { SourcePosition(file: path, line: line) }

    /// How many leading folders two files share. Of two types with one name, code means the nearer.
    func closeness(to other: SourceFile) -> Int {
        guard self !== other else { return .max }
        let shared = zip(folderHashes, other.folderHashes).prefix { $0 == $1 }.count
        let isImported = other.folderHashes.dropFirst(shared).contains(where: words.mentions(hash:))
        return 4 * shared + (other.isForOtherPlatform ? 0 : 2) + (isImported ? 1 : 0)
    }
}
