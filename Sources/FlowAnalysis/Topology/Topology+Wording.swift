import FlowGraph
import FlowSupport

extension Topology {
    /// A move in words: `Home, on "browse": push Category`.
    func sentence(for move: Transition, naming name: (NodeID) -> String, quoting quote: ((String) -> String)? = nil)
        -> String
    {
        let cause = cause(of: move, naming: name, quoting: quote)
        let subject = isImplied(move.from) ? "the app" : name(move.from)
        let effect = effect(of: move, naming: name).marked(asGuess: move.guessed)
        return subject + (cause.isEmpty ? "" : ", \(cause)") + ": " + effect
    }

    /// The names of a coordinator's parents, each marked where it is only guessed to be one.
    package func parentNames(of child: NodeID) -> [String] {
        parents(of: child).map { name(of: $0).marked(asGuess: isGuessed(parent: $0, of: child)) }
    }

    /// Likewise, those of its children that `isIncluded` picks.
    package func childNames(of parent: NodeID, where isIncluded: (NodeID) -> Bool = { _ in true }) -> [String] {
        children(of: parent).filter(isIncluded).map { name(of: $0).marked(asGuess: isGuessed(parent: parent, of: $0)) }
    }

    /// What sets a move off: `on "pay" when signed in`. Empty where nothing is stated.
    func cause(of move: Transition, naming name: (NodeID) -> String, quoting quote: ((String) -> String)? = nil)
        -> String
    {
        let parts = [
            move.after.map { "after \(name($0)) finishes" }, move.sender.map { "from \(name($0))" },
            move.control.map { "on tapping \(quote?($0) ?? $0.quoted)" }
                ?? move.trigger.map { "on \(quote?($0) ?? $0.quoted)" }
                ?? (move.origin == .unknown ? "on an unknown trigger" : nil),
            move.condition.map { "when \(quote?($0) ?? $0)" },
        ]
        return parts.compactMap { $0 }.joined(separator: " ")
    }

    /// What a move does: `push Category`, `start Checkout as sheet`.
    func effect(of move: Transition, naming name: (NodeID) -> String) -> String {
        guard let target = move.to.map(name) else { return move.phrase }
        let manner =
            move.style == .fullScreen ? " full screen" : " as \(move.style?.rawValue ?? move.kind.rawValue)"
        if isStart(move) {
            let isModal = move.kind == .present && move.style == nil
            return "start \(target)" + (move.kind == .show ? "" : isModal ? " as modal" : manner)
        }
        return switch move.kind {
        case .select: "switch to tab \(target)"
        case .present: "present \(target)" + (move.style == nil ? "" : manner)
        case .tab, .detail: "show \(target)\(manner)"
        case .root: "show \(target)" + (move.origin == .entry ? " first" : manner)
        default: "\(move.kind.rawValue) \(target)"
        }
    }
}
