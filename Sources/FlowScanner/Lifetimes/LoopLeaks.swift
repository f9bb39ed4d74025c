import FlowGraph
import FlowSupport

/// Words the loops that rehearsals found, each once, and says how much each matters.
struct LoopLeaks {
    private typealias Rated = (loop: FoundLoop, limit: Audit.Limit?)

    private let nodes: GraphNodes
    private let index: SymbolIndex
    private let rated: [Rated]

    init(verdicts: Verdicts, nodes: GraphNodes, index: SymbolIndex) {
        (self.nodes, self.index) = (nodes, index)
        let shown = Set(nodes.graph.screens.compactMap(\.type) + nodes.graph.coordinators.compactMap(\.type))
        let lasting = nodes.lastingTypes.union(verdicts.launched.map(\.name).filter { !shown.contains($0) })
        let all: [Rated] = verdicts.loops.compactMap { loop in
            if loop.wayOut != nil { return (loop, nil) }
            guard loop.opening != .clearing else { return nil }
            let lasts =
                loop.isShared || loop.host.map { lasting.contains($0.name) } == true
                || loop.steps.contains {
                    lasting.contains($0.holder.name) || !$0.holder.isExternal && index.isSingleton($0.holder)
                }
            return (loop, loop.opening != .nothing ? .broken : lasts ? .lasting : loop.isOfAScreen ? nil : .bounded)
        }
        // The worst sighting of a loop speaks for it.
        rated = (all.filter { $0.loop.wayOut != nil } + all.filter { $0.limit == nil } + all).uniqued {
            [Set($0.loop.lines.map { "\($0)" }), Set($0.loop.steps.map(\.holder.name))]
        }
    }

    /// One property, in a base class or a shared screen, can close many loops, and is one thing to fix.
    var leaks: [Audit.Leak] {
        let all = rated.map(leak)
        let byLine = Dictionary(grouping: all, by: \.source)
        return all.uniqued(by: \.source).map { first in
            var merged = first
            for other in (byLine[first.source] ?? []).dropFirst() {
                merged.proof.append(
                    Audit.Step(
                        "the same line closes another loop: \(other.message.prefix { $0 != ";" })", at: other.source))
                merged.otherSubjects.append(other.subject)
                merged.nodes = (merged.nodes + other.nodes).uniqued()
            }
            (merged.otherSubjects, merged.proof) = (merged.otherSubjects.uniqued(), merged.proof.uniqued())
            return merged
        }
    }

    /// Of the loops that leak, as far as the graph has names for their objects.
    var references: [Reference] { rated.filter { $0.limit != .broken }.flatMap { references(of: $0.loop) }.uniqued() }

    private func leak(_ rated: Rated) -> Audit.Leak {
        let steps = rated.loop.steps
        let names = steps.map(\.holder.name) + [steps[0].holder.name]
        let place = steps[0].via.map { " (\($0))" } ?? ""
        let limit =
            switch rated.limit {
            case .lasting: ", though its objects last as long as the app anyway"
            case .broken: rated.loop.opening == .pop ? ", until a pop opens it" : ", until a removal opens it"
            case .bounded: ", though no visit to a screen was seen to make it anew"
            case nil: steps.count == 1 ? ", so it is never freed" : ""
            }
        let message =
            steps.count == 1
            ? "\(names[0]) holds itself strongly\(place)\(limit); make that reference or capture weak"
            : "\(names.joined(separator: " → ")) is a loop of strong references\(limit); make \(names[0])'s reference to \(names[1])\(place) weak"
        let proof = steps.enumerated().map { position, step in
            let held = steps.count == 1 ? "itself" : names[position + 1]
            return Audit.Step(
                "\(step.holder.name) holds \(held) strongly" + (step.via.map { " through \($0)" } ?? ""),
                at: step.source)
        }

        return Audit.Leak(
            kind: .loop, limit: rated.limit, message: message, source: steps[0].source,
            proof: proof + [rated.loop.wayOut].compactMap(\.self),
            subject: "\(names[0]) holds \(names[1])" + (steps[0].via.map { " through \($0)" } ?? ""),
            otherSubjects: [], nodes: rated.loop.types.flatMap(nodes.all).uniqued())
    }

    /// Objects that a graph cannot name become part of the way between those that it can.
    private func references(of loop: FoundLoop) -> [Reference] {
        let steps = loop.steps
        let coordinators = steps.compactMap { nodes.coordinator($0.holder) }
        func screen(_ type: NamedType) -> NodeID? {
            let all = nodes.screens(type)
            return (all.first { coordinators.contains($0.coordinator) } ?? all.first)?.id
        }
        let holders: [Holder?] = steps.enumerated().map { position, step in
            let before = steps[(position + steps.count - 1) % steps.count].holder
            if let node = nodes.coordinator(step.holder) ?? screen(step.holder) { return Holder(node: node) }
            if index.role(of: step.holder).isFrame {
                return nodes.coordinator(before).map { Holder(node: $0, part: .presenter) }
            }
            return step.holder.isViewModel ? screen(before).map { Holder(node: $0, part: .viewModel) } : nil
        }
        let named = holders.indices.filter { holders[$0] != nil }
        return zip(named, named.dropFirst() + named.prefix(1)).compactMap { start, end in
            guard let from = holders[start], let to = holders[end] else { return nil }
            let way = (steps[start...] + steps[..<start]).prefix((end - start + steps.count - 1) % steps.count + 1)
            let via = way.compactMap(\.via).joined(separator: ", ")
            return Reference(
                from: from, to: to, strength: .strong, via: via.isEmpty ? nil : via, source: way.last?.source)
        }
    }
}
