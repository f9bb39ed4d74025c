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
    private static let mostPixels: Int = 40_000_000
    private static let mostBytes: Int = 64 << 20
    /// For a file that is embedded unshrunk. XML parsers refuse attributes past 10 MB.
    private static let mostEmbeddedBytes: Int = 4 << 20

    static func read(_ path: String) -> Result<Thumbnail, Problem> {
        Result { () throws(Problem) in
            // Opening a pipe would wait for ever.
            guard FileSystem.status(of: path)?.kind != .other else { throw Problem(reason: "not a file") }
            var bytes: [UInt8]
            do throws(FileError) {
                bytes = try FileSystem.read(path, limit: mostBytes)
            } catch {
                throw Problem(reason: error.reason)
            }
            if bytes.starts(with: "version https://git-lfs".utf8) {
                throw Problem(reason: "a Git LFS pointer; run git lfs pull")
            }
            if bytes.starts(with: Thumbnail.pngSignature) {
                bytes = try shrunk(bytes)
            }
            guard let thumbnail: Thumbnail = Thumbnail(bytes) else {
                throw Problem(reason: "not a whole PNG or JPEG image")
            }
            guard bytes.count <= mostEmbeddedBytes else {
                throw Problem(
                    reason: "past the limit of \(mostEmbeddedBytes >> 20) MB; save it smaller, or as a plain PNG")
            }
            return thumbnail
        }
    }

    private static func shrunk(_ bytes: [UInt8]) throws(Problem) -> [UInt8] {
        let damaged: Problem = Problem(reason: "the PNG is damaged")
        guard let file: PNGFile = PNGFile(bytes) else { throw damaged }
        guard file.width <= mostPixels / file.height else {
            throw Problem(reason: "past the limit of \(mostPixels / 1_000_000) million pixels; save it smaller")
        }
        guard file.canShrink else { return bytes }
        let factor: Int = max(1, file.width / wantedSize.width, file.height / wantedSize.height)
        guard let smaller: [UInt8] = file.shrunk(by: factor) else { throw damaged }
        return factor > 1 ? smaller : bytes
    }
}
