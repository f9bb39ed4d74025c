import FlowSupport

/// Reads the encodings in which editors save source.
enum SourceText {
    /// The text as UTF-8 with no byte order mark. What is neither UTF-8 nor UTF-16 is read as Latin-1.
    static func utf8(from file: [UInt8]) -> (bytes: [UInt8], wasValid: Bool) {
        let bytes: [UInt8] = TextEncoding.utf8(from: file)
        guard TextEncoding.firstInvalidOffset(in: bytes) != nil else { return (bytes, true) }
        return (Array(String(String.UnicodeScalarView(bytes.map(Unicode.Scalar.init))).utf8), false)
    }
}
