import FlowRendering
import FlowSupport

/// Reads one image file as a thumbnail.
enum ThumbnailFile {
    /// Why a file is of no use.
    struct Problem: Error {
        let reason: String
    }

    /// Twice the size at which a page shows it.
    private static let wantedSize: (width: Int, height: Int) = (220, 440)
    private static let mostBytes: Int = 64 << 20
    /// For a JPEG, which is embedded unshrunk. XML parsers refuse attributes past 10 MB.
    private static let mostEmbeddedBytes: Int = 4 << 20

    static func read(_ path: String) -> Result<Thumbnail, Problem> {
        Result { () throws(Problem) in
            // Opening a pipe would wait for ever.
            guard FileSystem.status(of: path)?.kind != .other else { throw Problem(reason: "not a file") }
            let bytes: [UInt8]
            do throws(FileError) {
                bytes = try FileSystem.read(path, limit: mostBytes)
            } catch {
                throw Problem(reason: error.reason)
            }
            if bytes.starts(with: "version https://git-lfs".utf8) {
                throw Problem(reason: "a Git LFS pointer; run git lfs pull")
            }
            let embedded = bytes.starts(with: Bitmap.pngSignature) ? try shrunk(bytes) : bytes
            guard var thumbnail = embedded.flatMap(Thumbnail.init) else {
                throw Problem(reason: "not a whole PNG or JPEG image")
            }
            guard thumbnail.bytes.count <= mostEmbeddedBytes else {
                throw Problem(reason: "past the limit of \(mostEmbeddedBytes >> 20) MB; save it smaller, or as a PNG")
            }
            thumbnail.origin = ContentHash(bytes)
            return thumbnail
        }
    }

    private static func shrunk(_ bytes: [UInt8]) throws(Problem) -> [UInt8]? {
        do {
            let bitmap = try Bitmap(png: bytes)
            return bitmap.shrunk(by: max(1, bitmap.width / wantedSize.width, bitmap.height / wantedSize.height)).png
        } catch {
            let limit = "past the limit of \(Bitmap.mostPixels / 1_000_000) million pixels; save it smaller"
            throw if case .damaged = error { Problem(reason: "the PNG is damaged") } else { Problem(reason: limit) }
        }
    }
}
