import FlowSupport
import Foundation

/// Where a command's result goes: a file that the user names, or standard output. It loses no file of the user's.
struct Output {
    /// `nil` for standard output.
    let path: String?
    private let isForced: Bool

    /// Fails at once for a place that cannot take the result, before any slow work is done.
    init(_ arguments: Arguments, option: Option = .output) throws {
        path = arguments[option].flatMap { ["-", "/dev/stdout"].contains($0) ? nil : FilePath.absolute($0) }
        isForced = arguments.has(.force)
        guard let path else { return }
        if FileSystem.status(of: path)?.kind == .directory || arguments[option]?.hasSuffix("/") == true {
            throw CommandError.failure(
                "cannot write \(path): it is a folder, and \(option.spellings[0]) needs a file name")
        }
        let folder = FilePath.folder(of: path)
        guard FileSystem.status(of: folder)?.kind == .directory else {
            throw CommandError.failure("cannot write \(path): there is no folder \(folder)")
        }
        try protect(arguments.operands + [arguments[InputLoader.config]].compactMap(\.self))
        switch try ExistingFile(at: path) {
        case .code: try refuse("it is a Swift file with code that is no flow")
        case .configuration: try refuse("it is Flowmap's configuration")
        case .flow, .uneditedScan, .comments, .other, nil: break
        }
    }

    /// Refuses to replace a file that the input was made from.
    func protect(_ input: Input) throws {
        try protect(input.files + [input.configuration.path, input.configuration.corrections].compactMap(\.self))
        // A scan passes over the flow file that an earlier one left in the app's folder.
        guard let path, isOne(of: input.otherFiles), try ExistingFile(at: path)?.isFlow != true else { return }
        try refuse("it is an input")
    }

    /// Refuses to replace a file that the command reads.
    func protect(_ files: [String]) throws(CommandError) {
        if isOne(of: files) { try refuse("it is an input") }
    }

    private func refuse(_ reason: String) throws(CommandError) {
        guard let path, !isForced else { return }
        throw .protected(path, because: reason)
    }

    func write(_ text: String) throws { try write(Array(text.utf8)) }

    func write(_ bytes: [UInt8], isBinary: Bool = false) throws {
        guard let path else {
            if isBinary && Console.isOutputATerminal {
                throw CommandError.usage("this format is binary; write it to a file with -o, or into a pipe")
            }
            return try Console.print(bytes)
        }
        guard FileSystem.status(of: path)?.kind == .other else { return try replace(path, with: bytes) }
        // Renaming into place would replace a device or a pipe with a plain file.
        try Console.stream(bytes, to: path) { try FileHandle(forWritingTo: FilePath.url(path)) }
    }

    private func replace(_ path: String, with bytes: [UInt8]) throws(FileError) {
        if try ExistingFile(at: path)?.wouldBeLost(to: bytes) == true {
            let backup = FileSystem.backupPath(for: path)
            try FileSystem.copy(path, to: backup)
            Console.warning("\(path) had other content, now kept as \(backup)")
        }
        try FileSystem.write(bytes, to: path)
    }

    private func isOne(of files: [String]) -> Bool {
        guard let target = path.flatMap({ FileSystem.status(of: $0) }), target.kind == .file, target.size > 0 else {
            return false
        }
        return files.contains { FileSystem.status(of: $0)?.identity == target.identity }
    }
}
