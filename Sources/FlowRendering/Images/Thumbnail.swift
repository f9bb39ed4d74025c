import FlowSupport
import Foundation

/// A screenshot to draw in a screen's node. It is embedded as it is, so shrink large ones first.
public struct Thumbnail: Hashable, Sendable {
    package let bytes: [UInt8]
    package let pixelWidth: Int
    package let pixelHeight: Int
    /// Of the file that it was made from. Its own bytes depend on the version of zlib that compressed them.
    package var origin: ContentHash
    private let mediaType: String

    package var dataURI: String { "data:\(mediaType);base64,\(Data(bytes).base64EncodedString())" }

    /// `nil` where the bytes are not a whole PNG or JPEG.
    public init?(_ bytes: [UInt8]) {
        let isPNG = bytes.starts(with: Bitmap.pngSignature)
        guard let size = isPNG ? Self.sizeOfPNG(bytes) : Self.sizeOfJPEG(bytes),
            size.width > 0, size.height > 0
        else { return nil }
        self.bytes = bytes
        origin = ContentHash(bytes)
        mediaType = isPNG ? "image/png" : "image/jpeg"
        (pixelWidth, pixelHeight) = size
    }

    private static func sizeOfPNG(_ bytes: [UInt8]) -> (width: Int, height: Int)? {
        do {
            let bitmap = try Bitmap(png: bytes)
            return (bitmap.width, bitmap.height)
        } catch {
            return if case .tooLarge(let width, let height) = error { (width, height) } else { nil }
        }
    }

    private static func sizeOfJPEG(_ bytes: [UInt8]) -> (width: Int, height: Int)? {
        guard bytes.starts(with: [0xFF, 0xD8]) else { return nil }
        var segment = 2
        while segment + 9 < bytes.count, bytes[segment] == 0xFF {
            let marker = bytes[segment + 1]
            if (0xC0...0xCF).contains(marker) && ![0xC4, 0xC8, 0xCC].contains(marker) {
                let hasEnd = (segment..<bytes.count - 1).reversed().contains {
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

extension ArraySlice<UInt8> {
    fileprivate var bigEndianValue: Int { reduce(0) { $0 << 8 | Int($1) } }
}
