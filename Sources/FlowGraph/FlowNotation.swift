import FlowSupport

/// Spells single facts of a graph in the DSL, for flow files and for findings that name a line to add or remove.
package struct FlowNotation {
    /// One word with its arguments, and without a body.
    package struct Call {
        package let word: String
        package let arguments: [String]

        /// Leaves out the arguments that are `nil`.
        init(_ word: String, _ arguments: [String?]) {
            self.word = word
            self.arguments = arguments.compactMap { $0 }
        }

        package var line: String { "\(word)(\(arguments.joined(separator: ", ")))" }
    }

    private let names: [NodeID: String]
    private let owners: [NodeID: NodeID]
    /// The names and types by which a bare target means a coordinator.
    private let coordinatorMentions: Set<String>

    package init(_ graph: Graph) {
        let named =
            graph.coordinators.map { ($0.id, $0.name) } + graph.screens.map { ($0.id, $0.name) }
        names = Dictionary(named) { first, _ in first }
        owners = Dictionary(graph.screens.map { ($0.id, $0.coordinator) }) { first, _ in first }
        coordinatorMentions = Set(graph.coordinators.map(\.name) + graph.coordinators.compactMap(\.type))
    }

    package func call(for graph: Graph) -> Call { Call("Flow", [graph.name.quoted, text("summary", graph.summary)]) }

    package func call(for coordinator: Graph.Coordinator) -> Call {
        let traits: [String?] = [
            coordinator.name.quoted, text("type", coordinator.type), choice("scope", coordinator.scope),
            text("router", coordinator.router), flag("hasUnknownEntry", coordinator.hasUnknownEntry),
            flag("isStartedElsewhere", coordinator.isStartedElsewhere), flag("implied", coordinator.implied),
        ]
        return Call("Coordinator", traits + ownership(coordinator.lifetime) + [text("summary", coordinator.summary)])
    }

    package func call(for screen: Graph.Screen) -> Call {
        Call(
            "Screen",
            [
                screen.name.quoted, text("type", screen.type), text("title", screen.title),
                screen.role == .page ? nil : choice("role", screen.role),
                choice("reporting", screen.reporting), texts("closures", screen.closures),
                text("viewModel", screen.viewModel), text("image", screen.image), text("summary", screen.summary),
            ])
    }

    package func call(for root: Graph.Root) -> Call { call(for: root.asMove) }

    package func call(for move: Transition) -> Call {
        let startsChild = move.kind.isForward && move.to.map { owners[$0] == nil } == true
        var arguments = [move.to.map(name)]
        if startsChild {
            arguments.append(choice("as", move.style) ?? (move.kind == .show ? nil : choice("as", move.kind)))
        } else if move.kind == .select, let tab = move.to {
            let isPlain = owners[tab] == owner(of: move.from) && !coordinatorMentions.contains(names[tab] ?? "")
            arguments.append(isPlain ? nil : scope(of: tab))
        } else {
            let isOwn = move.to.map(owner) ?? owner(of: move.from) == owner(of: move.from)
            arguments += [isOwn ? nil : move.to.flatMap(scope), choice("as", move.style)]
        }
        let implied: Transition.Origin = move.trigger == nil && move.after == nil ? .entry : .event
        arguments += [
            text("on", move.trigger), text("control", move.control), move.after.map { "after: \(name($0))" },
            text("when", move.condition),
            text("passing", move.passing), choice("via", move.via),
            move.origin == .screen || move.origin == implied ? nil : choice("origin", move.origin),
            screen("sender", move.sender), screen("lands", move.lands),
        ]
        arguments += ownership(move.lifetime) + [flag("guessed", move.guessed), text("summary", move.summary)]
        return Call(startsChild ? "Start" : move.kind.rawValue.withCapital, arguments)
    }

    package func call(for link: Graph.DeepLink) -> Call {
        Call(
            "DeepLink",
            [
                link.pattern.quoted, "to: \(name(link.to))", scope(of: link.to), screen("lands", link.lands),
                flag("guessed", link.guessed), text("summary", link.summary),
            ])
    }

    package func call(for reference: Reference) -> Call {
        Call(
            reference.strength.rawValue.withCapital + "Reference",
            [
                reference.from.part == .itself ? nil : choice("from", reference.from.part),
                "to: \(target(reference.to, seenFrom: reference.from.node))", text("via", reference.via),
            ])
    }

    private func target(_ holder: Holder, seenFrom node: NodeID) -> String {
        let isScreen = owners[holder.node] != nil
        let word = holder.part != .itself ? holder.part.rawValue : isScreen ? "screen" : "coordinator"
        if holder.node == node || holder.node == owner(of: node) { return ".\(word)" }
        let arguments = [
            (holder.part == .itself ? "" : "of: ") + name(holder.node),
            owners[holder.node] == owner(of: node) ? nil : scope(of: holder.node),
        ]
        return Call(".\(word)", arguments).line
    }

    private func ownership(_ lifetime: Lifetime?) -> [String?] {
        guard let lifetime else { return [] }
        let exits = Lifetime.Exit.allCases.filter(lifetime.releasedOn.contains).map { ".\($0.rawValue)" }
        return [
            choice("ownedBy", lifetime.owner),
            lifetime.releasedOn == Lifetime.Exit.correct ? nil : "releasedOn: [\(exits.joined(separator: ", "))]",
            texts("keptAfter", lifetime.keptAfter.map(\.event)),
        ]
    }

    private func owner(of node: NodeID) -> NodeID { owners[node] ?? node }

    private func name(_ node: NodeID) -> String { (names[node] ?? node.rawValue).quoted }

    private func screen(_ label: String, _ node: NodeID?) -> String? {
        node.map { "\(label): " + Call(".screen", [name($0), scope(of: $0)]).line }
    }

    private func scope(of node: NodeID) -> String? { owners[node].map { "in: \(name($0))" } }

    private func text(_ label: String, _ value: String?) -> String? { value.map { "\(label): \($0.quoted)" } }

    private func flag(_ label: String, _ isSet: Bool) -> String? { isSet ? "\(label): true" : nil }

    private func texts(_ label: String, _ values: [String]) -> String? {
        values.isEmpty ? nil : "\(label): [\(values.map(\.quoted).joined(separator: ", "))]"
    }

    private func choice(_ label: String, _ value: (some RawRepresentable<String>)?) -> String? {
        value.map { "\(label): .\($0.rawValue)" }
    }
}
