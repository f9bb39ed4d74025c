/// Where a fact is stated. In a graph, `file` is relative to the input's root.
public struct SourcePosition: Hashable, Comparable, Sendable, Codable {
    /// In a graph, relative to the input's folder.
    public var file: String
    /// From 1.
    public var line: Int
    /// From 1, where it is known.
    public var column: Int?

    /// A line, or a place within it.
    public init(file: String, line: Int, column: Int? = nil) {
        self.file = file
        self.line = line
        self.column = column
    }

    /// Reads `file`, `line` and `column`.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        file = try container.decode(String.self, forKey: .file)
        func ordinal(_ key: CodingKeys) throws -> Int {
            guard let number = try? container.decode(Int32.self, forKey: key), number >= 0 else {
                let problem = container.contains(key) ? "is out of range, or no whole number" : "is missing"
                throw DecodingError.dataCorruptedError(forKey: key, in: container, debugDescription: problem)
            }
            return Int(number)
        }
        line = try ordinal(.line)
        column = try container.contains(.column) && !container.decodeNil(forKey: .column) ? ordinal(.column) : nil
    }

    /// Orders positions by file, line and column.
    public static func < (left: SourcePosition, right: SourcePosition) -> Bool {
        (left.file, left.line, left.column ?? 0) < (right.file, right.line, right.column ?? 0)
    }
}
