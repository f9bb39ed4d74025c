extension JSONValue {
    /// How deep arrays and objects may nest.
    package static let nestingLimit: Int = 64
    /// How many values a document may have, which bounds the memory that it takes.
    package static let valueLimit: Int = 4_000_000

    package init(parsing bytes: [UInt8]) throws(JSONError) {
        var parser: JSONParser = JSONParser(bytes: TextEncoding.utf8(from: bytes))
        self = try parser.document()
    }
}

/// Parses RFC 8259 JSON, and refuses a key that an object has twice.
private struct JSONParser {
    let bytes: [UInt8]
    private var offset: Int = 0
    private var line: Int = 1
    private var lineStart: Int = 0
    private var valueCount: Int = 0

    init(bytes: [UInt8]) { self.bytes = bytes }

    mutating func document() throws(JSONError) -> JSONValue {
        skipSpace()
        guard next != nil else { throw error("the file is empty") }
        let result: JSONValue = try value(depth: 0)
        skipSpace()
        guard next == nil else { throw error("there is more text after the end of the JSON") }
        return result
    }

    private var next: UInt8? { offset < bytes.count ? bytes[offset] : nil }

    private mutating func value(depth: Int) throws(JSONError) -> JSONValue {
        guard depth <= JSONValue.nestingLimit else {
            throw error("the JSON nests deeper than the limit of \(JSONValue.nestingLimit) levels")
        }
        valueCount += 1
        guard valueCount <= JSONValue.valueLimit else {
            throw error(
                "the JSON has more than the limit of \(JSONValue.valueLimit) values; split it, or leave parts out")
        }
        skipSpace()
        switch next {
        case UInt8(ascii: "{"): return .object(try object(depth: depth))
        case UInt8(ascii: "["): return .array(try array(depth: depth))
        case UInt8(ascii: "\""): return .string(try string())
        default: return try scalar()
        }
    }

    private mutating func object(depth: Int) throws(JSONError) -> JSONObject {
        var result: JSONObject = [:]
        result.line = line
        result.column = offset - lineStart + 1
        offset += 1
        if take("}") { return result }
        var keys: Set<String> = []
        repeat {
            skipSpace()
            guard next == UInt8(ascii: "\"") else { throw expected("a key in double quotes") }
            let key: String = try string()
            guard keys.insert(key).inserted else { throw error("the key \(key.quoted) appears twice") }
            guard take(":") else { throw expected("':'") }
            result.members.append((key, try value(depth: depth + 1)))
        } while take(",")
        guard take("}") else { throw expected("',' or '}'") }
        return result
    }

    private mutating func array(depth: Int) throws(JSONError) -> [JSONValue] {
        offset += 1
        if take("]") { return [] }
        var elements: [JSONValue] = []
        repeat { elements.append(try value(depth: depth + 1)) } while take(",")
        guard take("]") else { throw expected("',' or ']'") }
        return elements
    }

    private mutating func scalar() throws(JSONError) -> JSONValue {
        let token: ArraySlice<UInt8> = bytes[offset...].prefix { $0 > 0x20 && !",]}".utf8.contains($0) }
        let text: String = String(decoding: token, as: UTF8.self)
        let isNumber: Bool = token.first != UInt8(ascii: "+") && token.allSatisfy("0123456789+-.eE".utf8.contains)
        let result: JSONValue? =
            switch text {
            case "null": .null
            case "true": .bool(true)
            case "false": .bool(false)
            case _ where isNumber:
                Int(text).map(JSONValue.int) ?? Double(text).map { Int(exactly: $0).map(JSONValue.int) ?? .double($0) }
            default: nil
            }
        if result != nil || (token.endIndex == bytes.count && offset > 0) { offset = token.endIndex }
        guard let result else { throw expected("a value") }
        return result
    }

    private mutating func string() throws(JSONError) -> String {
        offset += 1
        var text: [UInt8] = []
        while let byte: UInt8 = next, byte >= 0x20 {
            offset += 1
            switch byte {
            case UInt8(ascii: "\""):
                guard TextEncoding.firstInvalidOffset(in: text) == nil else { throw error("a string is not UTF-8") }
                return String(decoding: text, as: UTF8.self)
            case UInt8(ascii: "\\"): text += try escape().utf8
            default: text.append(byte)
            }
        }
        throw expected("the closing quote")
    }

    private mutating func escape() throws(JSONError) -> Unicode.Scalar {
        guard let letter: UInt8 = next else { throw expected("an escape") }
        if let index: Int = Array(#""\/bfnrt"#.utf8).firstIndex(of: letter) {
            offset += 1
            return Unicode.Scalar(Array("\"\\/\u{8}\u{C}\n\r\t".utf8)[index])
        }
        var code: UInt32 = try codeUnit()
        if (0xD800..<0xDC00).contains(code), next == UInt8(ascii: "\\") {
            offset += 1
            let low: UInt32 = try codeUnit()
            if (0xDC00..<0xE000).contains(low) { code = 0x10000 + (code - 0xD800) << 10 + (low - 0xDC00) }
        }
        guard let scalar: Unicode.Scalar = Unicode.Scalar(code) else { throw expected("a whole surrogate pair") }
        return scalar
    }

    private mutating func codeUnit() throws(JSONError) -> UInt32 {
        guard next == UInt8(ascii: "u") else { throw expected("an escape such as \\n or \\u00e9") }
        offset += 1
        var code: UInt32 = 0
        for _ in 0..<4 {
            guard let digit: Int = next.flatMap({ Character(Unicode.Scalar($0)).hexDigitValue }) else {
                throw expected("four hexadecimal digits")
            }
            code = code << 4 | UInt32(digit)
            offset += 1
        }
        return code
    }

    private mutating func take(_ mark: Unicode.Scalar) -> Bool {
        skipSpace()
        guard next == UInt8(ascii: mark) else { return false }
        offset += 1
        return true
    }

    private mutating func skipSpace() {
        while let byte: UInt8 = next, byte == 0x20 || byte == 0x0A || byte == 0x09 || byte == 0x0D {
            offset += 1
            if byte == 0x0A {
                line += 1
                lineStart = offset
            }
        }
    }

    private func expected(_ what: String) -> JSONError {
        guard let next else { return error("the JSON is cut off: it ends where \(what) should follow") }
        if next == UInt8(ascii: "/") { return error("JSON allows no comments") }
        if "}]".utf8.contains(next) && bytes[..<offset].last(where: { $0 > 0x20 }) == UInt8(ascii: ",") {
            return error("JSON allows no comma before a closing bracket")
        }
        let found: ArraySlice<UInt8> = bytes[offset...].prefix(20).prefix { $0 > 0x20 }
        return error(
            "not valid JSON: expected \(what), and found \(String(decoding: found.isEmpty ? [next] : found, as: UTF8.self).quoted)"
        )
    }

    private func error(_ message: String) -> JSONError {
        JSONError(message, line: line, column: offset - lineStart + 1)
    }
}
