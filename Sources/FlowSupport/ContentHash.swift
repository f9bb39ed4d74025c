/// A 128-bit fingerprint that is the same in every run and on every machine. It is not cryptographic.
package struct ContentHash: Hashable, Sendable, CustomStringConvertible {
    package private(set) var high: UInt64 = 0x243F_6A88_85A3_08D3
    package private(set) var low: UInt64 = 0x1319_8A2E_0370_7344

    package init(high: UInt64, low: UInt64) { (self.high, self.low) = (high, low) }

    package init(_ bytes: [UInt8]) { self.init(bytes[...]) }

    package init(_ bytes: ArraySlice<UInt8>) {
        bytes.withUnsafeBytes { buffer in
            let whole = buffer.count & ~7
            for offset in stride(from: 0, to: whole, by: 8) {
                mix(UInt64(littleEndian: buffer.loadUnaligned(fromByteOffset: offset, as: UInt64.self)))
            }
            mix(buffer[whole...].reduce(0) { $0 << 8 | UInt64($1) })
            mix(UInt64(buffer.count))
        }
    }

    package init(_ text: String) { self.init(Array(text.utf8)) }

    /// 32 hexadecimal digits.
    package var description: String {
        [high, low].map { half in
            let digits = String(half, radix: 16)
            return String(repeating: "0", count: 16 - digits.count) + digits
        }.joined()
    }

    private mutating func mix(_ word: UInt64) {
        let product: (high: UInt64, low: UInt64) = (low ^ word).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        low = (product.high ^ product.low) &+ high
        high = (high << 23 | high >> 41) &* 0xD6E8_FEB8_6659_FD93 &+ product.low &+ 1
    }
}
