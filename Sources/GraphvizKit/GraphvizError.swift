/// Why Graphviz gave no result.
package enum GraphvizError: Error, Hashable, Sendable, CustomStringConvertible {
    case missingPlugin(String)
    case failed(String)
    /// The worker process died, for example from `signal 11`.
    case crashed(String)
    case timedOut(seconds: Int)

    package var description: String {
        let wayRound = "draw less at once with --focus or --view tree, or use --format dot or mermaid"
        return switch self {
        case .missingPlugin(let name):
            "Graphviz cannot load its \(name) plugin; install it with 'apt-get install graphviz' or "
                + "'brew install graphviz', then run 'dot -c'"
        case .failed(let message): "Graphviz failed: \(message)"
        case .crashed(let cause): "Graphviz crashed (\(cause)); \(wayRound)"
        case .timedOut(let seconds): "Graphviz did not finish within \(seconds) s; \(wayRound)"
        }
    }
}
