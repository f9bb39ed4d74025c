import FlowDescription

/// What an expression in a flow file comes to.
enum Value {
    case text(String)
    case flag(Bool)
    case none
    /// `.sheet`, or `Present.Style.sheet`.
    case choice(String)
    /// `.screen("Home")` and its kin.
    case target(StatedReference.Target)
    /// `Home.self`.
    case type(String)
    case list([Value])
    case word(Declaration)
    case flow(Flow)
    /// A mistake that has been reported.
    case invalid

    /// The same, in a word that could not have declared a name.
    static let invalidLeaf: Value = .list([])

    /// Whether a part of it is lost to a mistake.
    var hasGaps: Bool {
        switch self {
        case .invalid: true
        case .list(let elements): elements.contains(where: \.hasGaps)
        default: false
        }
    }

    /// The words that a body takes from this value; `nil` where it is something else.
    var words: [Declaration]? {
        switch self {
        case .word(let declaration): return [declaration]
        case .invalid: return []
        case .list(let elements):
            let parts = elements.compactMap(\.words)
            return parts.count == elements.count ? parts.flatMap { $0 } : nil
        default: return nil
        }
    }
}
