/// Why a command stops.
enum CommandError: Error {
    /// Exit status 64.
    case usage(String)
    /// Exit status 1.
    case failure(String)
    /// Exit status 1, and all has been said.
    case reported

    static func protected(_ path: String, because reason: String) -> CommandError {
        .failure("cannot write \(path): \(reason); name another file, or replace it with --force")
    }
}
