extension [UInt8] {
    /// The bytes as RFC 4648 text, with padding.
    package var base64: String {
        let alphabet: [UInt8] = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
        var text: [UInt8] = []
        text.reserveCapacity((count + 2) / 3 * 4)
        for start in stride(from: 0, to: count, by: 3) {
            let available: Int = Swift.min(3, count - start)
            let bits: Int = (0..<3).reduce(0) { $0 << 8 | ($1 < available ? Int(self[start + $1]) : 0) }
            for digit in 0..<4 {
                text.append(digit <= available ? alphabet[bits >> (18 - 6 * digit) & 63] : UInt8(ascii: "="))
            }
        }
        return String(decoding: text, as: UTF8.self)
    }
}
