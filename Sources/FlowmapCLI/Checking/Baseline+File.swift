import FlowAnalysis
import FlowGraph
import FlowSupport

extension Baseline {
    init(file: String) throws {
        let path: String = FilePath.absolute(file)
        let bytes: [UInt8] = try InputFile.read(path, limit: InputLoader.jsonSizeLimit, sort: "a baseline")
        do {
            try self.init(json: bytes)
        } catch {
            throw FlowError([Finding(error, rule: "invalid-baseline", file: path)])
        }
    }

    /// Replaces only a baseline or an empty file: a forgotten FILE would otherwise cost the input that follows it.
    func write(to path: String) throws {
        if let status: FileSystem.Status = FileSystem.status(of: path),
            status.kind != .file || status.size > 0 && (try? Baseline(file: path)) == nil
        {
            throw CommandError.failure("cannot write \(path): it is not a baseline; remove it, or name another file")
        }
        try FileSystem.write(Array(json.utf8), to: path)
    }
}
