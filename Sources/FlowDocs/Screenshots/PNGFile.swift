import FlowRendering

/// A checked PNG file, which can be shrunk: a phone's screenshot is a hundred times the size that a thumbnail needs.
struct PNGFile {
    private enum ColorType: UInt8 {
        case grey = 0
        case color = 2
        case palette = 3
        case greyWithAlpha = 4
        case colorWithAlpha = 6

        var channels: Int {
            switch self {
            case .grey, .palette: 1
            case .greyWithAlpha: 2
            case .color: 3
            case .colorWithAlpha: 4
            }
        }
    }

    private static let checksums: [UInt32] = (0..<256).map { (byte: UInt32) in
        (0..<8).reduce(byte) { value, _ in value & 1 == 1 ? 0xEDB8_8320 ^ (value >> 1) : value >> 1 }
    }

    let width: Int
    let height: Int
    private let depth: Int
    private let colorType: ColorType
    private let isInterlaced: Bool
    private let chunks: [String: [UInt8]]

    /// Fails where the file is cut off or a checksum is wrong.
    init?(_ bytes: [UInt8]) {
        var chunks: [String: [UInt8]] = [:]
        var position: Int = Thumbnail.pngSignature.count
        while chunks["IEND"] == nil {
            guard position + 12 <= bytes.count else { return nil }
            let end: Int = position + 8 + bytes[position..<position + 4].bigEndianValue
            guard end + 4 <= bytes.count,
                Self.checksum(bytes[position + 4..<end]) == bytes[end..<end + 4].bigEndianValue
            else { return nil }
            chunks[String(decoding: bytes[position + 4..<position + 8], as: UTF8.self), default: []] +=
                bytes[position + 8..<end]
            position = end + 4
        }
        guard let header: [UInt8] = chunks["IHDR"], header.count == 13, chunks["IDAT"] != nil,
            let type: ColorType = ColorType(rawValue: header[9])
        else { return nil }
        (width, height) = (header[0..<4].bigEndianValue, header[4..<8].bigEndianValue)
        (depth, colorType, isInterlaced) = (Int(header[8]), type, header[12] != 0)
        self.chunks = chunks
        guard width > 0, height > 0, [1, 2, 4, 8, 16].contains(depth) else { return nil }
    }

    /// Interlaced files and those with several pixels a byte are rare, and used as they are.
    var canShrink: Bool { !isInterlaced && depth >= 8 }

    /// Averages squares of `factor` pixels a side, over white. `nil` where the pixels are damaged.
    func shrunk(by factor: Int) -> [UInt8]? {
        let pixelSize: Int = colorType.channels * depth / 8
        let rowSize: Int = 1 + width * pixelSize
        guard var rows: [UInt8] = try? Inflater.expand(chunks["IDAT"] ?? [], size: rowSize * height),
            Self.removeFilters(from: &rows, rowSize: rowSize, pixelSize: pixelSize)
        else { return nil }
        let (newWidth, newHeight): (Int, Int) = (max(1, width / factor), max(1, height / factor))
        let (across, down): (Int, Int) = (min(factor, width), min(factor, height))
        let palette: (colors: [UInt8], alphas: [UInt8]) = (chunks["PLTE"] ?? [], chunks["tRNS"] ?? [])
        var filtered: [UInt8] = []
        for y in 0..<newHeight {
            // Filter 1 stores each pixel as its difference from the one on the left.
            filtered.append(1)
            var left: SIMD3<Int> = .zero
            for x in 0..<newWidth {
                var sum: SIMD3<Int> = .zero
                for row in y * down..<(y + 1) * down {
                    for column in x * across..<(x + 1) * across {
                        sum &+= color(at: row * rowSize + 1 + column * pixelSize, in: rows, palette: palette)
                    }
                }
                let mean: SIMD3<Int> = sum / (across * down * 255)
                for channel in 0..<3 { filtered.append(UInt8(truncatingIfNeeded: mean[channel] - left[channel])) }
                left = mean
            }
        }
        return Self.encode(width: newWidth, height: newHeight, filteredRows: filtered)
    }

    /// An 8-bit RGB file.
    static func encode(width: Int, height: Int, filteredRows: [UInt8]) -> [UInt8] {
        func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
            let body: [UInt8] = Array(name.utf8) + content
            return [UInt8](bigEndian: content.count) + body + [UInt8](bigEndian: checksum(body[...]))
        }
        let header: [UInt8] = [UInt8](bigEndian: width) + [UInt8](bigEndian: height) + [8, 2, 0, 0, 0]
        return Thumbnail.pngSignature + chunk("IHDR", header) + chunk("IDAT", Deflate.compress(filteredRows))
            + chunk("IEND", [])
    }

    /// Red, green and blue over white, times 255.
    private func color(at offset: Int, in rows: [UInt8], palette: (colors: [UInt8], alphas: [UInt8])) -> SIMD3<Int> {
        func sample(_ channel: Int) -> Int { Int(rows[offset + channel * (depth >> 3)]) }
        var color: SIMD3<Int> = SIMD3(repeating: sample(0))
        var alpha: Int = 255
        switch colorType {
        case .color, .colorWithAlpha:
            color = SIMD3(sample(0), sample(1), sample(2))
            if colorType == .colorWithAlpha { alpha = sample(3) }
        case .palette where sample(0) * 3 + 2 < palette.colors.count:
            for channel in 0..<3 { color[channel] = Int(palette.colors[sample(0) * 3 + channel]) }
            if sample(0) < palette.alphas.count { alpha = Int(palette.alphas[sample(0)]) }
        case .greyWithAlpha: alpha = sample(1)
        case .grey, .palette: break
        }
        return color &* alpha &+ 255 * (255 - alpha)
    }

    private static func removeFilters(from rows: inout [UInt8], rowSize: Int, pixelSize: Int) -> Bool {
        for start in stride(from: 0, to: rows.count, by: rowSize) where rows[start] != 0 {
            let filter: UInt8 = rows[start]
            guard filter <= 4 else { return false }
            for index in start + 1..<start + rowSize {
                let hasLeft: Bool = index - start > pixelSize
                let left: Int = hasLeft ? Int(rows[index - pixelSize]) : 0
                let above: Int = start > 0 ? Int(rows[index - rowSize]) : 0
                var prediction: Int = filter == 1 ? left : filter == 2 ? above : (left + above) / 2
                if filter == 4 {
                    let corner: Int = hasLeft && start > 0 ? Int(rows[index - rowSize - pixelSize]) : 0
                    let (toLeft, toAbove): (Int, Int) = (abs(above - corner), abs(left - corner))
                    let toCorner: Int = abs(left + above - 2 * corner)
                    prediction = toLeft <= min(toAbove, toCorner) ? left : toAbove <= toCorner ? above : corner
                }
                rows[index] &+= UInt8(truncatingIfNeeded: prediction)
            }
        }
        return true
    }

    private static func checksum(_ bytes: ArraySlice<UInt8>) -> Int {
        let table: [UInt32] = checksums
        return Int(~bytes.reduce(UInt32.max) { table[Int(UInt8(truncatingIfNeeded: $0) ^ $1)] ^ ($0 >> 8) })
    }
}
