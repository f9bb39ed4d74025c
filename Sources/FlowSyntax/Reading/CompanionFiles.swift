import FlowSupport

/// Swift files beside a flow that do not import the DSL. One is parsed only when it may hold a name that is missing.
struct CompanionFiles {
    private var unparsed: [FlowFile?]
    private lazy var filesByName: [String: [Int]] = index()

    init(_ files: [FlowFile]) { unparsed = files }

    mutating func take(declaring name: String) -> [ParsedFile] {
        (filesByName[name] ?? []).compactMap { index in
            defer { unparsed[index] = nil }
            return unparsed[index].flatMap { try? ParsedFile($0) }
        }
    }

    private func index() -> [String: [Int]] {
        var files: [String: [Int]] = [:]
        for (index, file) in unparsed.enumerated() {
            guard let bytes = file?.bytes else { continue }
            for keyword in ["let ", "typealias "] {
                var next = 0
                while let offset = bytes.offset(of: keyword, from: next) {
                    next = offset + keyword.utf8.count
                    let name = bytes[next...].drop { " `".utf8.contains($0) }.prefix {
                        $0 > 0x20 && !":=<`".utf8.contains($0)
                    }
                    files[String(decoding: name, as: UTF8.self), default: []].append(index)
                }
            }
        }
        return files
    }
}
