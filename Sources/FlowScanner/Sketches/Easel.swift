import FlowGraph

/// What the readers of one screen's views share.
final class Easel {
    private static let stepsOfAScreen: Int = 40_000
    private static let mostElements: Int = 300

    let texts: TextMachine
    let sitting: Sitting
    let screen: Instance
    let leads: Leads
    /// The buttons and fields of its navigation bar and toolbars.
    var bar: [Graph.Element] = []
    private var steps: Int = 0
    private var count: Int = 0

    init(for screen: Instance, leads: Leads, _ texts: TextMachine) {
        (self.texts, sitting, self.screen, self.leads) = (texts, Sitting(texts), screen, leads)
    }

    var machine: Machine { texts.machine }
    var index: SymbolIndex { texts.index }
    var isSpent: Bool { steps > Self.stepsOfAScreen || count > Self.mostElements }

    /// Runs a piece of the app's code with steps of its own, so that one which never ends costs the others little.
    func ask<Result>(near view: Instance, steps limit: Int? = nil, _ work: () -> Result) -> Result {
        defer { steps += machine.calls.steps }
        return texts.query(in: view.birth.trace?.frame.file ?? view.type.file) {
            machine.limits.steps = isSpent ? 0 : limit ?? machine.limits.steps
            return work()
        }
    }

    func text(of argument: Actual, in view: Instance) -> ShownText {
        ask(near: view) { ShownText(texts.value(of: argument), texts) }
    }

    func counting(_ element: Graph.Element) -> Graph.Element {
        count += 1
        return element
    }

    /// A control goes by the first text among its parts, and keeps the others inside it.
    static func control(_ kind: Graph.Element.Kind, of parts: [Graph.Element], opens: [String]) -> Graph.Element {
        var inner = parts.flatMap(unwrapped)
        let first = inner.firstIndex { !$0.occasional && $0.kind == .text }
        let name = first.map { inner.remove(at: $0) }
        return Graph.Element(kind, text: name?.text, elements: (name?.elements ?? []) + inner, opens: opens)
    }

    static func marked(occasional elements: [Graph.Element]) -> [Graph.Element] {
        elements.map { element in
            var marked = element
            marked.occasional = true
            return marked
        }
    }

    /// The parts of a row that only sets them side by side.
    private static func unwrapped(_ part: Graph.Element) -> [Graph.Element] {
        guard part.kind == .row, part.opens.isEmpty else { return [part] }
        let parts = [Graph.Element(.text, text: part.text)] + part.elements
        return part.occasional ? marked(occasional: parts) : parts
    }
}
