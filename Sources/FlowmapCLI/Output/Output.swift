import FlowSupport

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Where a command's result goes: the file that `-o` names, or standard output.
struct Output {
    /// `nil` for standard output.
    let path: String?

    /// Fails at once for a place that cannot take a file, before any slow work is done.
    init(_ arguments: Arguments) throws {
        path = arguments[.output].flatMap { ["-", "/dev/stdout"].contains($0) ? nil : FilePath.absolute($0) }
        guard let path else { return }
        if FileSystem.status(of: path)?.kind == .directory || arguments[.output]?.hasSuffix("/") == true {
            throw CommandError.failure("cannot write \(path): it is a folder, and -o needs a file name")
        }
        let folder: String = FilePath.folder(of: path)
        guard FileSystem.status(of: folder)?.kind == .directory else {
            throw CommandError.failure("cannot write \(path): there is no folder \(folder)")
        }
    }

    /// Refuses to replace a file that the command reads.
    func protect(_ inputs: [String]) throws(CommandError) {
        guard let path, let target: FileSystem.Status = FileSystem.status(of: path), target.kind == .file else {
            return
        }
        if inputs.contains(where: { FileSystem.status(of: $0)?.identity == target.identity }) {
            throw .failure("cannot write \(path): it is an input")
        }
    }

    func write(_ text: String) throws { try write(Array(text.utf8)) }

    func write(_ bytes: [UInt8], isBinary: Bool = false) throws {
        guard let path else {
            if isBinary && Console.isOutputATerminal {
                throw CommandError.usage("this format is binary; write it to a file with -o, or into a pipe")
            }
            return try Console.print(bytes)
        }
        guard FileSystem.status(of: path)?.kind == .other else { return try FileSystem.write(bytes, to: path) }
        // Renaming into place would replace a device or a pipe with a plain file.
        let descriptor: Int32 = open(path, O_WRONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw FileError(.write, path) }
        defer { close(descriptor) }
        guard FileSystem.write(bytes, toDescriptor: descriptor) || errno == EPIPE else { throw FileError(.write, path) }
    }
}
