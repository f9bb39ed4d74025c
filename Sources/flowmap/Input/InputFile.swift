import FlowSupport

/// Reads the files that a user names, within a limit.
enum InputFile {
    /// `sort` completes the sentence "… may have up to 4 MB".
    static func read(_ path: String, limit: Int, sort: String) throws -> [UInt8] {
        do throws(FileError) {
            return try FileSystem.read(path, limit: limit)
        } catch {
            guard error.isTooLarge else { throw error }
            throw CommandError.failure(
                "cannot read \(path): \(sort) may have up to \(limit >> 20) MB; split it, or leave parts out")
        }
    }
}
