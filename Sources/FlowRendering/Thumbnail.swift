import FlowSupport

/// A screenshot to draw in a screen's node. It is embedded as it is, so shrink large ones first.
public struct Thumbnail: Hashable, Sendable {
    package static let pngSignature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

    package let bytes: [UInt8]
    package let pixelWidth: Int
    package let pixelHeight: Int
    private let mediaType: String

    package var dataURI: String { "data:\(mediaType);base64,\(bytes.base64)" }

    /// `nil` where the bytes are not a whole PNG or JPEG.
    public init?(_ bytes: [UInt8]) {
        let isPNG: Bool = bytes.starts(with: Self.pngSignature)
        guard let size: (width: Int, height: Int) = isPNG ? Self.sizeOfPNG(bytes) : Self.sizeOfJPEG(bytes),
            size.width > 0, size.height > 0
        else { return nil }
        self.bytes = bytes
        mediaType = isPNG ? "image/png" : "image/jpeg"
        (pixelWidth, pixelHeight) = size
    }

    private static func sizeOfPNG(_ bytes: [UInt8]) -> (width: Int, height: Int)? {
        guard bytes.count >= 45, bytes[12..<16].elementsEqual("IHDR".utf8) else { return nil }
        var chunk: Int = 8
        while chunk + 12 <= bytes.count {
            if bytes[chunk + 4..<chunk + 8].elementsEqual("IEND".utf8) {
                return (bytes[16..<20].bigEndianValue, bytes[20..<24].bigEndianValue)
            }
            chunk += 12 + bytes[chunk..<chunk + 4].bigEndianValue
        }
        return nil
    }

    private static func sizeOfJPEG(_ bytes: [UInt8]) -> (width: Int, height: Int)? {
        guard bytes.starts(with: [0xFF, 0xD8]) else { return nil }
        var segment: Int = 2
        while segment + 9 < bytes.count, bytes[segment] == 0xFF {
            let marker: UInt8 = bytes[segment + 1]
            if (0xC0...0xCF).contains(marker) && ![0xC4, 0xC8, 0xCC].contains(marker) {
                let hasEnd: Bool = (segment..<bytes.count - 1).reversed().contains {
                    bytes[$0] == 0xFF && bytes[$0 + 1] == 0xD9
                }
                return hasEnd
                    ? (bytes[segment + 7..<segment + 9].bigEndianValue, bytes[segment + 5..<segment + 7].bigEndianValue)
                    : nil
            }
            segment += marker == 0xFF ? 1 : 2 + bytes[segment + 2..<segment + 4].bigEndianValue
        }
        return nil
    }
}
