#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// A program that runs with no shell in between.
struct ChildProcess: Sendable {
    /// What one of its standard streams is.
    enum Stream {
        case file(String)
        case descriptor(Int32)
    }

    /// Why it did not start.
    struct Failure: Error {
        let code: Int32
    }

    private let id: pid_t

    /// `streams` are its input, its output and its errors. A program without a slash is looked up on the `PATH`.
    init(_ command: [String], streams: [Stream]) throws(Failure) {
        #if canImport(Darwin)
            var actions: posix_spawn_file_actions_t? = nil
        #else
            var actions: posix_spawn_file_actions_t = posix_spawn_file_actions_t()
        #endif
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (number, stream) in zip(STDIN_FILENO..., streams) {
            switch stream {
            case .descriptor(let descriptor): posix_spawn_file_actions_adddup2(&actions, descriptor, number)
            case .file(let path):
                let flags: Int32 = number == STDIN_FILENO ? O_RDONLY : O_WRONLY | O_CREAT
                posix_spawn_file_actions_addopen(&actions, number, path, flags, 0o600)
            }
        }
        let words: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
        defer { for word in words { free(word) } }
        var id: pid_t = 0
        let code: Int32 = posix_spawnp(&id, command.first ?? "", &actions, nil, words, environ)
        guard code == 0 else { throw Failure(code: code) }
        self.id = id
    }

    /// Its status as `waitpid` gives it: 0 for success.
    func wait() -> Int32 {
        var status: Int32 = -1
        while waitpid(id, &status, 0) < 0 && errno == EINTR {}
        return status
    }

    func terminate() -> Int32 {
        kill(id, SIGKILL)
        return wait()
    }
}
