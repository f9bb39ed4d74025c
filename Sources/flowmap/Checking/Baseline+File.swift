import FlowAnalysis
import FlowGraph
import FlowSupport

extension Baseline {
    init(file: String) throws {
        let path = FilePath.absolute(file)
        let bytes = try InputFile.read(path, limit: InputLoader.jsonSizeLimit, sort: "a baseline")
        do {
            try self.init(json: bytes)
        } catch {
            throw FlowError([Finding(error, rule: "invalid-baseline", file: path)])
        }
    }
}
