import FlowSupport

/// Why a name that someone typed picks no single node.
public enum LookupError: Error, Hashable, CustomStringConvertible {
    case unknown(name: String, sort: NodeSort, suggestion: String?)
    case ambiguous(name: String, candidates: [String])

    /// One line that names the cause.
    public var description: String {
        switch self {
        case .unknown(let name, let sort, let suggestion):
            "no \(sort.rawValue) is named \(name.quoted)" + (suggestion.map { "; did you mean \($0.quoted)?" } ?? "")
        case .ambiguous(let name, let candidates):
            "\(name.quoted) is ambiguous; use one of " + candidates.map(\.quoted).joined(separator: ", ")
        }
    }
}
