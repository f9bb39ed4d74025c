import FlowSupport

/// Why a name that someone typed picks no single node.
public enum LookupError: Error, Hashable, CustomStringConvertible {
    /// `noun` is what was looked for: "screen" or "coordinator".
    case unknown(name: String, noun: String, suggestion: String?)
    case ambiguous(name: String, candidates: [String])

    public var description: String {
        switch self {
        case .unknown(let name, let noun, let suggestion):
            "no \(noun) is named \(name.quoted)" + (suggestion.map { "; did you mean \($0.quoted)?" } ?? "")
        case .ambiguous(let name, let candidates):
            "\(name.quoted) is ambiguous; use one of " + candidates.map(\.quoted).joined(separator: ", ")
        }
    }
}
