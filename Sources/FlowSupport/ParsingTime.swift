/// Bounds the parser's time. Its recovery from a syntax error can look ahead from every stray token to the file's end.
package enum ParsingTime {
    /// In seconds; several times what valid source of that size takes.
    package static func limit(forBytes count: Int) -> Int { 5 + count / 100_000 }

    /// Says why a file of that size was given up.
    package static func excess(forBytes count: Int) -> String {
        "parsing takes over the limit of \(limit(forBytes: count)) s, as it does on many stray words after a syntax error"
    }

    /// `nil` where `parse` takes too long. The caller's stack must be large.
    package static func bounding<Result: Sendable>(
        _ bytes: [UInt8], _ parse: @escaping @Sendable ([UInt8]) -> Result
    ) -> Result? {
        // No text this short can take long, and a thread of its own would cost more than its parse.
        bytes.count < 1500
            ? parse(bytes) : Workers.withLargeStack(within: Double(limit(forBytes: bytes.count))) { parse(bytes) }
    }
}
