import FlowSupport
import FlowSyntax

/// What stands where an output is to go.
enum ExistingFile {
    /// A flow file as `scan` wrote it, which another scan can write again.
    case uneditedScan
    case flow([UInt8])
    /// A Swift file with no code in it.
    case comments
    /// A Swift file that holds anything but a flow.
    case code
    case configuration
    /// Such as the result of an earlier run.
    case other

    /// `nil` where there is nothing to lose: no plain file, or an empty one.
    init?(at path: String) throws(FileError) {
        guard let status = FileSystem.status(of: path), status.kind == .file, status.size > 0 else { return nil }
        let names = [path, FileSystem.resolved(path) ?? path].map(FilePath.name)
        guard !names.contains(Configuration.fileName) else {
            self = .configuration
            return
        }
        let isSwift = names.contains { FilePath.fileExtension(of: $0) == "swift" }
        let file = try FlowFile(contentsOf: path)
        switch isSwift || file.importsDSL ? file.content : .otherCode {
        case .flow: self = ScanStamp.isIntact(in: file.bytes) ? .uneditedScan : .flow(file.bytes)
        case .noCode: self = .comments
        case .otherCode: self = isSwift ? .code : .other
        }
    }

    var isFlow: Bool {
        switch self {
        case .uneditedScan, .flow: true
        case .comments, .code, .configuration, .other: false
        }
    }

    /// Whether it holds a person's writing that `replacement` lacks. Code and configurations go only under `--force`.
    func wouldBeLost(to replacement: [UInt8]) -> Bool {
        switch self {
        case .uneditedScan: !ScanStamp.isIntact(in: replacement)
        case .flow(let bytes): !replacement.starts(with: bytes)
        case .comments: true
        case .code, .configuration, .other: false
        }
    }
}
