import FlowSupport

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Runs `git` in one folder, with no shell in between.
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
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t? = nil
        #else
            var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (descriptor, path) in zip(Int32(0)..., streams) {
            posix_spawn_file_actions_addopen(
                &actions, descriptor, path, descriptor == 0 ? O_RDONLY : O_WRONLY | O_CREAT, 0o600)
        }
        let words: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
        defer { for word in words { free(word) } }
        var process: pid_t = 0
        let code: Int32 = posix_spawnp(&process, command[0], &actions, nil, words, environ)
        guard code == 0 else {
            throw .failure("--base needs git, which cannot be run: \(String(cString: strerror(code)).lowercased())")
        }
        var status: Int32 = 0
        while waitpid(process, &status, 0) < 0 {
            guard errno == EINTR else { return false }
        }
        return status == 0
    }
}
