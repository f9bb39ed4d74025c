/// An opening XML tag. Interface Builder writes nothing else that matters here.
struct MarkupTag {
    let name: String
    let line: Int
    let depth: Int
    private let pieces: [ArraySlice<UInt8>]

    static func all(in bytes: [UInt8]) -> [MarkupTag] {
        var line: Int = 1
        var depth: Int = 0
        return bytes.split(separator: UInt8(ascii: "<")).compactMap { text in
            defer {
                line += text.count { $0 == 10 }
                let isEmptyElement: Bool =
                    text.lastIndex(of: UInt8(ascii: ">")).map { text[..<$0].last == UInt8(ascii: "/") } ?? true
                if text.first == UInt8(ascii: "/") {
                    depth -= 1
                } else if !isEmptyElement && text.first != UInt8(ascii: "!") {
                    depth += 1
                }
            }
            let name: String = String(decoding: text.prefix { $0 > 32 && $0 != UInt8(ascii: ">") }, as: UTF8.self)
            guard name == "document" || name == "segue" || name.hasSuffix(in: ["Controller", "Placeholder"]) else {
                return nil
            }
            return MarkupTag(
                name: name, line: line, depth: depth,
                pieces: text.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false))
        }
    }

    subscript(attribute: String) -> String? {
        for index in stride(from: 0, to: pieces.count - 1, by: 2) {
            guard pieces[index].split(whereSeparator: { $0 <= 32 }).last?.elementsEqual("\(attribute)=".utf8) == true
            else { continue }
            let entities: [(String, String)] = [
                ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&"),
            ]
            return entities.reduce(String(decoding: pieces[index + 1], as: UTF8.self)) {
                $0.replacing($1.0, with: $1.1)
            }
        }
        return nil
    }
}
