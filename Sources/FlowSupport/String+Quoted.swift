extension String {
    /// The text as a Swift string literal on one line, for flow files and for messages.
    package var quoted: String {
        var result = "\""
        for scalar in unicodeScalars {
            if scalar == "\"" || scalar == "\\" { result.unicodeScalars.append("\\") }
            result.appendVisibly(scalar)
        }
        return result + "\""
    }

    /// The text with line breaks and control characters spelled out, so that it stays one line and is inert on a terminal.
    package var onOneLine: String {
        var result = ""
        for scalar in unicodeScalars { result.appendVisibly(scalar) }
        return result
    }

    private mutating func appendVisibly(_ scalar: Unicode.Scalar) {
        switch scalar.value {
        case 0x0A: self += "\\n"
        case 0x0D: self += "\\r"
        case 0x09: self += "\\t"
        case ..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFEFF, 0xFFFE, 0xFFFF:
            self += "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
        default: unicodeScalars.append(scalar)
        }
    }
}
