import FlowGraph
import FlowSupport

/// What a tester does to make one move.
struct Instructions {
    struct Instruction {
        let words: String
        let action: Directions.Action

        /// A tool can tap only what has a text or an identifier.
        init(_ words: String, text: String? = nil, identifier: String? = nil) {
            self.words = words
            action = (text ?? identifier) == nil ? .other(words) : .tap(text: text, identifier: identifier)
        }
    }

    private let move: Transition
    private let screen: Graph.Screen?
    private let topology: Topology

    init(for move: Transition, on screen: NodeID?, in topology: Topology) {
        (self.move, self.screen, self.topology) = (move, screen.flatMap(topology.screen), topology)
    }

    /// Empty where there is nothing to do.
    var all: [Instruction] {
        if move.kind == .tab, move.sender == nil, let tab = move.to {
            let words = "tap the \(move.control ?? topology.name(of: tab)) tab"
            return [Instruction(words, text: move.control ?? topology.screen(tab)?.title)]
        }
        let touches = move.touches ?? []
        let seen = touches.enumerated().compactMap { instruction(for: $1, isLast: $0 == touches.count - 1) }
        if !seen.isEmpty && move.origin != .entry { return seen }
        if let control = move.control { return [Instruction("tap \(control)", text: control)] }
        return fromTrigger.map { [Instruction($0)] } ?? []
    }

    private var fromTrigger: String? {
        if move.origin == .entry || move.kind == .embed && move.trigger == nil { return nil }
        if let child = move.after, move.sender == nil {
            return "finish \(topology.name(of: child))" + (move.trigger.map { " with \($0.quoted)" } ?? "")
        }
        let isEvent = move.origin == .event && move.sender == nil
        if topology.graph.coverage != nil, let known = SystemTrigger(move.trigger) { return known.instruction }
        if let trigger = move.trigger { return "\(isEvent ? "wait for" : "trigger") \(trigger.quoted)" }
        return isEvent
            ? "wait for an event"
            : move.kind.isBack ? "go back" : move.origin == .unknown ? "find the unknown trigger" : "go on"
    }

    private func instruction(for touch: Transition.Touch, isLast: Bool) -> Instruction? {
        let icon = touch.icon.map { "the \($0.quoted) icon" }
        let words: String? =
            switch touch.kind {
            case .handled: SystemTrigger(touch.handler).map { $0.instruction + (isLast ? purpose : "") }
            case .menu:
                "open " + (touch.text.map { "the \($0) menu" } ?? icon.map { "the menu at \($0)" } ?? "the menu")
            case .button, .row, .view:
                "tap "
                    + (touch.text ?? touch.wordings?.joined(separator: " or ") ?? icon ?? Self.noun(for: touch.kind)
                        + (isLast ? place + purpose : ""))
            }
        return words.map { Instruction($0, text: touch.text, identifier: touch.identifier) }
    }

    private static func noun(for kind: Transition.Touch.Kind) -> String {
        kind == .row ? "a row" : kind == .button ? "the button" : "the item"
    }

    /// Where the screen's sketch has the control that leads there.
    private var place: String {
        let target = (move.lands ?? move.to).flatMap {
            topology.screen($0) ?? topology.entries(of: $0).first.flatMap(topology.screen)
        }
        guard let type = target?.type else { return "" }
        let holders = (screen?.elements ?? []).flatMap(\.withDescendants).filter { holder in
            holder.withDescendants.contains { $0.opens.contains(type) }
        }
        if holders.contains(where: { $0.kind == .bar }) { return " in the bar" }
        let headings = holders.filter { $0.kind == .section }.compactMap(\.text)
        return headings.count == 1 ? " under \(headings[0])" : ""
    }

    /// The code's own name for what the control does, which is all that tells one with no text from its neighbours.
    private var purpose: String {
        guard let trigger = move.trigger, SystemTrigger(trigger) == nil,
            !(move.touches ?? []).contains(where: { $0.handler == trigger })
        else { return move.passing.map { " (\($0))" } ?? "" }
        return " (\(topology.words(forTrigger: trigger)))"
    }
}
