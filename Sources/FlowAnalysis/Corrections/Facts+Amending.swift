import FlowGraph
import FlowSupport

// What a correction states replaces what was scanned. What it leaves out stays, as does the position in the code.
// To state a move or a link is to vouch for it, so that it is a guess no longer unless the correction says so.

extension Graph.Coordinator {
    mutating func amend(with stated: Graph.Coordinator) {
        summary = stated.summary ?? summary
        scope = stated.scope ?? scope
        router = stated.router ?? router
        hasUnknownEntry = stated.hasUnknownEntry || hasUnknownEntry
        isStartedElsewhere = stated.isStartedElsewhere || isStartedElsewhere
        lifetime = stated.lifetime ?? lifetime
    }
}

extension Graph.Screen {
    mutating func amend(with stated: Graph.Screen, statesRole: Bool) {
        title = stated.title ?? title
        role = statesRole ? stated.role : role
        summary = stated.summary ?? summary
        reporting = stated.reporting ?? reporting
        closures = stated.closures.isEmpty ? closures : stated.closures
        viewModel = stated.viewModel ?? viewModel
        // Its path starts at the corrections file, which the screen's source need not be.
        image = stated.image.map { FilePath.join(FilePath.folder(of: stated.source?.file ?? ""), $0) } ?? image
    }
}

extension Transition {
    mutating func amend(with stated: Transition) {
        if origin == .unknown && (from == stated.from || sender == nil) {
            (from, origin) = (stated.from, stated.origin)
        }
        if stated.kind != .show { (kind, style) = (stated.kind, stated.kind == .present ? stated.style ?? style : nil) }
        via = stated.via ?? via
        trigger = stated.trigger ?? trigger
        control = stated.control ?? control
        condition = stated.condition ?? condition
        passing = stated.passing ?? passing
        after = stated.after ?? after
        sender = stated.sender ?? sender
        lands = stated.lands ?? lands
        summary = stated.summary ?? summary
        lifetime = stated.lifetime ?? lifetime
        guessed = stated.guessed
    }
}

extension Graph.Root {
    mutating func amend(with stated: Graph.Root) {
        var move = asMove
        move.amend(with: stated.asMove)
        self = Graph.Root(
            to: to, kind: move.kind, style: move.style, trigger: move.trigger, condition: move.condition,
            passing: move.passing, summary: move.summary, lifetime: move.lifetime, source: source)
    }
}

extension Graph.DeepLink {
    mutating func amend(with stated: Graph.DeepLink) {
        (pattern, lands, summary) = (stated.pattern, stated.lands ?? lands, stated.summary ?? summary)
        guessed = stated.guessed
    }
}

extension Reference {
    mutating func amend(with stated: Reference) { strength = stated.strength }
}
