extension JSONValue {
    package enum Layout: Sendable {
        /// Indented, with a newline at the end.
        case pretty
        case compact
    }

    package func text(_ layout: Layout = .pretty) -> String {
        var bytes: [UInt8] = []
        append(to: &bytes, depth: layout == .pretty ? 0 : nil)
        if layout == .pretty { bytes.append(UInt8(ascii: "\n")) }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// `depth` is `nil` for compact text.
    private func append(to bytes: inout [UInt8], depth: Int?) {
        let inner: Int? = depth.map { $0 + 1 }
        switch self {
        case .null: bytes += "null".utf8
        case .bool(let value): bytes += String(value).utf8
        case .int(let value): bytes += String(value).utf8
        case .double(let value): bytes += (value.isFinite ? String(value) : "null").utf8
        case .string(let value): Self.append(value, to: &bytes)
        case .array(let elements):
            bytes.append(UInt8(ascii: "["))
            for (index, element) in elements.enumerated() {
                if index > 0 { bytes.append(UInt8(ascii: ",")) }
                Self.breakLine(&bytes, depth: inner)
                element.append(to: &bytes, depth: inner)
            }
            if !elements.isEmpty { Self.breakLine(&bytes, depth: depth) }
            bytes.append(UInt8(ascii: "]"))
        case .object(let object):
            bytes.append(UInt8(ascii: "{"))
            for (index, member) in object.members.enumerated() {
                if index > 0 { bytes.append(UInt8(ascii: ",")) }
                Self.breakLine(&bytes, depth: inner)
                Self.append(member.key, to: &bytes)
                bytes += (depth == nil ? ":" : ": ").utf8
                member.value.append(to: &bytes, depth: inner)
            }
            if !object.members.isEmpty { Self.breakLine(&bytes, depth: depth) }
            bytes.append(UInt8(ascii: "}"))
        }
    }

    private static func breakLine(_ bytes: inout [UInt8], depth: Int?) {
        guard let depth else { return }
        bytes.append(UInt8(ascii: "\n"))
        bytes += repeatElement(UInt8(ascii: " "), count: depth * 2)
    }

    private static func append(_ text: String, to bytes: inout [UInt8]) {
        bytes.append(UInt8(ascii: "\""))
        for byte in text.utf8 {
            switch byte {
            case UInt8(ascii: "\""), UInt8(ascii: "\\"): bytes += [UInt8(ascii: "\\"), byte]
            case UInt8(ascii: "\n"): bytes += "\\n".utf8
            case UInt8(ascii: "\t"): bytes += "\\t".utf8
            case ..<0x20: bytes += "\\u00\(byte >> 4)\(String(byte & 15, radix: 16))".utf8
            default: bytes.append(byte)
            }
        }
        bytes.append(UInt8(ascii: "\""))
    }
}
