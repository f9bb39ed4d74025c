/// The tables of RFC 1951, and a compressor that uses its fixed code: enough for the flat colours of a screenshot.
enum Deflate {
    /// The numbers that one symbol stands for.
    struct Span {
        let base: Int
        let extraBits: Int
    }

    static let endOfBlock: Int = 256
    static let lengths: [Span] = spans(from: 3, count: 28, sharing: 4) + [Span(base: 258, extraBits: 0)]
    static let distances: [Span] = spans(from: 1, count: 30, sharing: 2)
    static let fixedLengths: [Int] = (0..<288).map { $0 < 144 ? 8 : $0 < 256 ? 9 : $0 < 280 ? 7 : 8 }

    /// Codes go into the stream with their highest bit first, unlike all else.
    static func reversed(_ code: Int, width: Int) -> Int {
        (0..<width).reduce(0) { $0 << 1 | (code >> $1) & 1 }
    }

    /// A zlib stream.
    static func compress(_ bytes: [UInt8]) -> [UInt8] {
        var stream: BitStream = BitStream(bytes: [0x78, 0x01])
        stream.put(0b011, width: 3)
        var lastSeen: [Int] = Array(repeating: -1, count: 1 << 16)
        var position: Int = 0
        while position < bytes.count {
            var match: (length: Int, distance: Int) = (0, 0)
            if position + 4 <= bytes.count {
                let slot: Int = bytes[position..<position + 4].reduce(0) { $0 &* 751 &+ Int($1) } & 0xFFFF
                let earlier: Int = lastSeen[slot]
                lastSeen[slot] = position
                if earlier >= 0 && position - earlier <= 32_768 {
                    let longest: Int = min(258, bytes.count - position)
                    let length: Int = (0..<longest).first { bytes[earlier + $0] != bytes[position + $0] } ?? longest
                    match = (length, position - earlier)
                }
            }
            if match.length < 4 {
                stream.put(symbol: Int(bytes[position]))
                position += 1
            } else {
                stream.put(length: match.length, distance: match.distance)
                position += match.length
            }
        }
        stream.put(symbol: endOfBlock)
        stream.put(0, width: 7)
        let sums: (low: Int, high: Int) = bytes.reduce((1, 0)) { sums, byte in
            let low: Int = (sums.0 + Int(byte)) % 65_521
            return (low, (sums.1 + low) % 65_521)
        }
        return stream.bytes + [UInt8](bigEndian: sums.high << 16 | sums.low)
    }

    private static func spans(from first: Int, count: Int, sharing: Int) -> [Span] {
        var base: Int = first
        return (0..<count).map { symbol in
            let span: Span = Span(base: base, extraBits: max(0, symbol / sharing - 1))
            base += 1 << span.extraBits
            return span
        }
    }

    private struct BitStream {
        var bytes: [UInt8]
        var pending: Int = 0
        var pendingCount: Int = 0

        mutating func put(_ value: Int, width: Int) {
            pending |= value << pendingCount
            pendingCount += width
            while pendingCount >= 8 {
                bytes.append(UInt8(truncatingIfNeeded: pending))
                pending >>= 8
                pendingCount -= 8
            }
        }

        mutating func put(symbol: Int) {
            let offset: Int = symbol < 144 ? 48 : symbol < 256 ? 256 : symbol < 280 ? -256 : -88
            put(reversed(symbol + offset, width: fixedLengths[symbol]), width: fixedLengths[symbol])
        }

        mutating func put(length: Int, distance: Int) {
            let lengthSymbol: Int = lengths.lastIndex { $0.base <= length } ?? 0
            put(symbol: 257 + lengthSymbol)
            put(length - lengths[lengthSymbol].base, width: lengths[lengthSymbol].extraBits)
            let distanceSymbol: Int = distances.lastIndex { $0.base <= distance } ?? 0
            put(reversed(distanceSymbol, width: 5), width: 5)
            put(distance - distances[distanceSymbol].base, width: distances[distanceSymbol].extraBits)
        }
    }
}

extension [UInt8] {
    /// The four bytes of a 32-bit number.
    init(bigEndian value: Int) { self = [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: value >> $0) } }
}
