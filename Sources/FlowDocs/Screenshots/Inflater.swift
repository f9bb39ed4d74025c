/// Expands a zlib stream (RFC 1950 and 1951), for reading PNG files with no image library.
struct Inflater {
    /// The stream is damaged, or expands to more than was expected.
    struct Damaged: Error {}

    /// Maps the next `width` bits of input to a symbol (upper bits) and the length of its code (lowest four).
    private struct Code {
        let width: Int
        var entries: [UInt16]

        init(lengths: ArraySlice<Int>) throws(Damaged) {
            width = max(1, lengths.max() ?? 1)
            entries = Array(repeating: 0, count: 1 << width)
            var next: Int = 0
            for length in 1...width {
                for (symbol, own) in lengths.enumerated() where own == length {
                    guard next < 1 << length else { throw Damaged() }
                    for slot in stride(from: Deflate.reversed(next, width: length), to: entries.count, by: 1 << length)
                    {
                        entries[slot] = UInt16(symbol << 4 | length)
                    }
                    next += 1
                }
                next <<= 1
            }
        }
    }

    private let input: [UInt8]
    private let size: Int
    private var position: Int = 2
    private var pending: Int = 0
    private var pendingCount: Int = 0
    private var output: [UInt8] = []

    /// Fails unless the result has exactly `size` bytes.
    static func expand(_ input: [UInt8], size: Int) throws(Damaged) -> [UInt8] {
        var inflater: Inflater = Inflater(input: input, size: size)
        var isLast: Bool = false
        while !isLast {
            isLast = try inflater.bits(1) == 1
            try inflater.readBlock()
        }
        guard inflater.output.count == size else { throw Damaged() }
        return inflater.output
    }

    private mutating func readBlock() throws(Damaged) {
        switch try bits(2) {
        case 0:
            _ = try bits(pendingCount % 8)
            let count: Int = try bits(16)
            guard try bits(16) == count ^ 0xFFFF, count <= size - output.count else { throw Damaged() }
            for _ in 0..<count { output.append(UInt8(try bits(8))) }
        case 1:
            try readSymbols(
                Code(lengths: Deflate.fixedLengths[...]), distances: Code(lengths: Array(repeating: 5, count: 30)[...]))
        case 2:
            let symbolCount: Int = try bits(5) + 257
            let lengths: [Int] = try readCodeLengths(count: symbolCount + bits(5) + 1)
            try readSymbols(Code(lengths: lengths[..<symbolCount]), distances: Code(lengths: lengths[symbolCount...]))
        default: throw Damaged()
        }
    }

    private mutating func readCodeLengths(count: Int) throws(Damaged) -> [Int] {
        let order: [Int] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
        var own: [Int] = Array(repeating: 0, count: order.count)
        for symbol in order.prefix(try bits(4) + 4) { own[symbol] = try bits(3) }
        let code: Code = try Code(lengths: own[...])
        var lengths: [Int] = []
        while lengths.count < count {
            switch try symbol(code) {
            case 16: lengths += repeatElement(lengths.last ?? 0, count: try bits(2) + 3)
            case 17: lengths += repeatElement(0, count: try bits(3) + 3)
            case 18: lengths += repeatElement(0, count: try bits(7) + 11)
            case let length: lengths.append(length)
            }
        }
        guard lengths.count == count else { throw Damaged() }
        return lengths
    }

    private mutating func readSymbols(_ code: Code, distances: Code) throws(Damaged) {
        while case let value = try symbol(code), value != Deflate.endOfBlock {
            guard output.count < size else { throw Damaged() }
            if value < Deflate.endOfBlock {
                output.append(UInt8(value))
                continue
            }
            let count: Int = try number(value - 257, in: Deflate.lengths)
            let start: Int = try output.count - number(symbol(distances), in: Deflate.distances)
            guard start >= 0 else { throw Damaged() }
            for index in start..<start + count { output.append(output[index]) }
        }
    }

    private mutating func number(_ symbol: Int, in spans: [Deflate.Span]) throws(Damaged) -> Int {
        guard symbol < spans.count else { throw Damaged() }
        return try spans[symbol].base + bits(spans[symbol].extraBits)
    }

    private mutating func symbol(_ code: Code) throws(Damaged) -> Int {
        refill()
        let entry: Int = Int(code.entries[pending & ((1 << code.width) - 1)])
        guard entry != 0 else { throw Damaged() }
        _ = try bits(entry & 15)
        return entry >> 4
    }

    private mutating func bits(_ count: Int) throws(Damaged) -> Int {
        refill()
        guard count <= pendingCount else { throw Damaged() }
        defer {
            pending >>= count
            pendingCount -= count
        }
        return pending & ((1 << count) - 1)
    }

    private mutating func refill() {
        while pendingCount < 16 && position < input.count {
            pending |= Int(input[position]) << pendingCount
            position += 1
            pendingCount += 8
        }
    }
}
