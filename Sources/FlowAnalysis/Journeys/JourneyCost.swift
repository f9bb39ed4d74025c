import FlowGraph

/// What makes one way longer than another. Each outweighs any likely number of those before it.
enum JourneyCost {
    /// What happens by itself, which only breaks ties.
    static let automatic: Int = 1
    static let action: Int = 1 << 12
    /// In a scan: a step whose control has no known text, and a test in the code, most of which hold for any user.
    static let doubt: Int = 1 << 13
    static let condition: Int = 1 << 20
    /// What a tester can only wait for, a rare gesture, or a way through an alert.
    static let event: Int = 1 << 24
    /// A step that is taken without the screen on which it happens, or that may land on another.
    static let leap: Int = 1 << 30
    static let unknown: Int = 1 << 40
    /// A step that may not exist at all.
    static let guess: Int = 1 << 43

    static func of(_ move: Transition, from node: NodeID, in topology: Topology) -> Int {
        let isAutomatic = move.origin == .entry && move.kind != .tab || move.kind == .embed
        let isScanned = topology.graph.coverage != nil
        var price = move.origin == .unknown ? unknown : isAutomatic ? automatic : action
        if move.guessed { price += guess }
        if move.condition != nil { price += isScanned ? doubt : condition }
        if move.origin == .event && move.sender == nil && move.after == nil && move.control == nil { price += event }
        guard isScanned, move.kind != .tab else { return price }
        return price + (isAutomatic ? ofRareEntry(move, in: topology) : ofFinding(move, on: node, in: topology))
    }

    /// Beside a plain first screen, a modal shows only now and then, and a second column only on a wide screen.
    private static func ofRareEntry(_ move: Transition, in topology: Topology) -> Int {
        guard move.origin == .entry, move.kind == .present || move.kind == .detail,
            topology.entryMoves(of: move.from).contains(where: { $0.kind != .present && $0.kind != .detail })
        else { return 0 }
        return move.kind == .present ? event : 2 * doubt
    }

    /// How hard the control is to find.
    private static func ofFinding(_ move: Transition, on node: NodeID, in topology: Topology) -> Int {
        let touches = move.touches ?? []
        let triggers = (touches.map(\.handler) + [move.trigger]).compactMap(SystemTrigger.init)
        if triggers.contains(where: \.isRare) || topology.screen(node)?.role == .alert { return event }
        let detours = action * max(touches.count - 1, 0) + doubt * (touches.last?.conditions?.count ?? 0)
        guard move.control == nil else { return detours }
        // Where a labelled control sends the same, this is its shortcut, and a screen between is likely to be missing.
        let isShortcut = (move.to.map(topology.moves(to:)) ?? []).contains {
            $0.control != nil && $0.trigger == move.trigger && move.trigger != nil
                && SystemTrigger(move.trigger) == nil
        }
        let isPlain =
            triggers.contains(.row)
            || touches.last.map { $0.kind == .row || $0.icon != nil || $0.wordings != nil } == true
        let isTapped = touches.last.map { $0.kind != .handled } ?? false
        return detours + (isShortcut ? 4 * doubt : isPlain ? action / 2 : isTapped ? doubt : 2 * doubt)
    }
}
