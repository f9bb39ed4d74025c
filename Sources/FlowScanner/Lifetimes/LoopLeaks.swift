import FlowGraph
import FlowSupport

/// Words the loops that rehearsals found, each once, and says how much each matters.
struct LoopLeaks {
    private struct Rated {
        let loop: FoundLoop
        let limit: Audit.Limit?
        /// The screen that a lasting object keeps.
        var kept: NamedType?
    }

    private let nodes: GraphNodes
    private let index: SymbolIndex
    private let rated: [Rated]

    init(verdicts: Verdicts, nodes: GraphNodes, lifespans: Lifespans, index: SymbolIndex) {
        (self.nodes, self.index) = (nodes, index)
        let all = verdicts.loops.compactMap { Self.rate($0, by: lifespans, in: index) }
        // The worst sighting of a loop speaks for it.
        rated = (all.filter { $0.loop.wayOut != nil } + all.filter { $0.limit == nil } + all).uniqued {
            [Set($0.loop.lines.map { "\($0)" }), Set($0.loop.steps.map(\.holder.name))]
        }
    }

    private static func rate(_ loop: FoundLoop, by lifespans: Lifespans, in index: SymbolIndex) -> Rated? {
        if loop.wayOut != nil { return Rated(loop: loop, limit: nil) }
        guard loop.opening == .nothing else {
            return loop.opening == .clearing ? nil : Rated(loop: loop, limit: .broken)
        }
        let holders = loop.steps.map(\.holder).filter { !$0.isExternal }
        // What a class makes when it is played alone lasts as long as it does, wherever else those types are used.
        let isAnchored =
            loop.isShared || holders.contains(where: index.hasSingleton)
            || (loop.host.map { [$0] + loop.given } ?? holders).contains(where: lifespans.lasts)
        guard isAnchored else { return Rated(loop: loop, limit: loop.isOfAScreen ? nil : .bounded) }
        let kept = holders.first(where: lifespans.isPassingScreen)
        return Rated(loop: loop, limit: kept == nil ? .lasting : .bounded, kept: kept)
    }

    /// One property, in a base class or a shared screen, can close many loops, and is one thing to fix. Many lines can
    /// close one loop, which is one leak.
    var leaks: [Audit.Leak] {
        let byLine = Self.merging(rated.map(leak), by: \.source) { other in
            "the same line closes another loop: \(other.message.prefix { $0 != ";" })"
        }
        return Self.merging(byLine, by: \.message) { _ in "this line closes the same loop" }
    }

    private static func merging<Key: Hashable>(
        _ all: [Audit.Leak], by key: (Audit.Leak) -> Key, saying remark: (Audit.Leak) -> String
    ) -> [Audit.Leak] {
        let groups = Dictionary(grouping: all, by: key)
        return all.uniqued(by: key).map { first in
            var merged = first
            for other in (groups[key(first)] ?? []).dropFirst() {
                merged.proof.append(Audit.Step(remark(other), at: other.source))
                merged.otherSubjects += ([other.subject] + other.otherSubjects).filter { $0 != first.subject }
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
            case .bounded:
                rated.kept.map { ", which keeps \($0.name) after its way out" }
                    ?? ", though no visit to a screen was seen to make it anew"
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
            let isModel = nodes.screens(before).contains { $0.viewModel == step.holder.name }
            return isModel ? screen(before).map { Holder(node: $0, part: .viewModel) } : nil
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
