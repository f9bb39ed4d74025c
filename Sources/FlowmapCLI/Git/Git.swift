import FlowSupport

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Runs `git` in one folder.
struct Git {
    struct Failure: Error, CustomStringConvertible {
        let description: String
    }

    let folder: String

    /// What git printed. Its streams are files, so that neither side can block on a full pipe.
    func output(of arguments: [String], input: [UInt8] = []) throws -> [UInt8] {
        let scratch: ScratchFolder = try ScratchFolder()
        defer { scratch.remove() }
        let streams: [String] = ["input", "output", "errors"].map { "\(scratch.path)/\($0)" }
        try FileSystem.write(input, to: streams[0])
        guard try succeeds(["git", "--literal-pathspecs", "-C", folder] + arguments, streams: streams) else {
            let complaint: Substring? = try String(decoding: FileSystem.read(streams[2]), as: UTF8.self)
                .split(whereSeparator: \.isNewline).first
            throw Failure(
                description: "git \(arguments.first ?? "") failed in \(folder): \(complaint ?? "no reason given")")
        }
        return try FileSystem.read(streams[1])
    }

    /// The one line that git printed.
    func line(of arguments: [String]) throws -> String {
        String(decoding: try output(of: arguments).dropLast(), as: UTF8.self)
    }

    private func succeeds(_ command: [String], streams: [String]) throws(CommandError) -> Bool {
        do {
            return try ChildProcess(command, streams: streams.map { .file($0) }).wait() == 0
        } catch {
            throw .failure(
                "--base needs git, which cannot be run: \(String(cString: strerror(error.code)).lowercased())")
        }
    }
}
