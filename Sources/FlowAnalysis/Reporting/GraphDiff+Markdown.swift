import FlowGraph
import FlowSupport

extension GraphDiff {
    /// A comment for a pull request: a count, then a list for each coordinator that changed.
    public var markdown: String {
        guard !isEmpty else { return "## Navigation changes\n\nNone.\n" }
        let groups = Dictionary(grouping: entries) { coordinator(of: $0.fact) }
        let sections = changedCoordinators.map { coordinator in
            "### \(Escaping.markdown(topology.name(of: coordinator)))\n\n"
                + groups[coordinator, default: []].map(item).joined(separator: "\n")
        }
        return (["## Navigation changes", tally + "."] + sections).joined(separator: "\n\n") + "\n"
    }

    private func item(_ entry: Entry) -> String {
        let verb = entry.change.rawValue.withCapital
        let details = entry.details.map { detail in
            "  - \(detail.property): \(detail.old.map(Self.span) ?? "none") → \(detail.new.map(Self.span) ?? "none")"
        }
        return (["- **\(verb)** \(words(for: entry.fact))"] + details).joined(separator: "\n")
    }

    private func words(for fact: Fact) -> String {
        func name(_ node: NodeID) -> String { Self.span(topology.name(of: node)) }
        func name(_ holder: Holder) -> String {
            name(holder.node)
                + (holder.part == .itself ? "" : holder.part == .viewModel ? "'s view model" : "'s presenter")
        }
        switch fact {
        case .root(let index): return "launch point \(name(union.roots[index].to))"
        case .coordinator(let index):
            return
                "\(union.coordinators[index].implied ? "group" : "coordinator") \(name(union.coordinators[index].id))"
        case .screen(let index): return "screen \(name(union.screens[index].id))"
        case .transition(let index):
            return "move from " + topology.sentence(for: union.transitions[index], naming: name, quoting: Self.span)
        case .deepLink(let index):
            return "deep link \(Self.span(union.deepLinks[index].pattern)) to \(name(union.deepLinks[index].to))"
        case .reference(let index):
            let reference = union.references[index]
            return "\(reference.strength.rawValue) reference from \(name(reference.from)) to \(name(reference.to))"
        }
    }

    private static func span(_ text: String) -> String {
        !text.isEmpty && Escaping.fitsCodeSpan(text) ? "`\(text)`" : "<code>\(Escaping.markdown(text))</code>"
    }
}
