import FlowRendering
import FlowSupport
import GraphvizKit

/// Draws figures so that their text stays legible in a page's column: it turns them, and splits what fits neither way.
struct Illustrator: Sendable {
    /// One finished picture of a figure.
    struct Plate {
        let caption: String
        let diagram: Diagram
        let picture: Picture
    }

    private typealias DrawnPart = (part: FigurePart, diagram: Diagram, picture: Picture)

    /// Material for MkDocs has the narrowest column of the usual sites.
    static let columnWidth: Double = 688
    static let smallestLegibleText: Double = 9
    static let widest: Double = columnWidth * Picture.smallestTextSize / smallestLegibleText
    /// Part of every key. Raise it when the same diagram is to give other pictures, so that old ones are redrawn.
    private static let revision: Int = 1

    private let topology: Topology
    private let atlas: Atlas
    private let thumbnails: [NodeID: Thumbnail]
    private let engine: GraphvizEngine

    init(_ topology: Topology, thumbnails: [NodeID: Thumbnail], engine: GraphvizEngine) {
        self.topology = topology
        self.thumbnails = thumbnails
        self.engine = engine
        atlas = Atlas(topology)
    }

    /// A figure in one piece, from left to right.
    func diagram(of subject: Figure.Subject) throws(DocsError) -> Diagram {
        try diagram(of: FigurePart(subject, in: topology), direction: .leftToRight)
    }

    /// Changes whenever the pictures of a diagram would, and not with the version of Graphviz.
    func key(of diagram: Diagram, isAdaptive: Bool) -> String {
        let images = diagram.elements.compactMap { element in
            element.node.flatMap { thumbnails[$0] }?.origin.description
        }
        let inputs =
            ["\(Self.revision)", diagram.dot(theme: .light), diagram.altText] + images
            + (isAdaptive ? ["adaptive"] : [])
        return OutputFolder.fingerprint(Array(inputs.joined(separator: "\n").utf8))
    }

    func layOut(_ diagrams: [Diagram], of subjects: [Figure.Subject]) throws(DocsError) -> [Picture] {
        var pictures: [Picture] = []
        for (subject, result) in zip(subjects, Picture.layOut(diagrams, engine: engine)) {
            do { pictures.append(try result.get()) } catch { throw failure(subject, error) }
        }
        return pictures
    }

    /// Lays out in rounds, each round all parts at once, so that the engine can use every core.
    func plates(for subjects: [Figure.Subject]) throws(DocsError) -> [Figure.Subject: [Plate]] {
        var finished: [Figure.Subject: [DrawnPart]] = [:]
        var round = ready(subjects.map { FigurePart($0, in: topology) })
        while !round.isEmpty {
            let diagrams = try Workers.tryMap(round) { (part: FigurePart) throws(DocsError) in
                try diagram(of: part, direction: part.directions[0])
            }
            var next: [FigurePart] = []
            for (index, picture) in try layOut(diagrams, of: round.map(\.subject)).enumerated() {
                var part = round[index]
                part.directions.removeFirst()
                let isTooWide = picture.width > Self.widest
                if isTooWide && !part.directions.isEmpty {
                    next.append(part)
                    continue
                }
                let smaller = isTooWide ? part.split(in: topology, drawnAs: diagrams[index]) : []
                next += ready(smaller)
                if smaller.isEmpty && !(isTooWide && part.subject == .wholeFlow) {
                    finished[part.subject, default: []].append((part, diagrams[index], picture))
                }
            }
            round = next
        }
        return finished.mapValues { all in
            let parts = withoutRepeats(
                all.sorted { $0.part.position.lexicographicallyPrecedes($1.part.position) })
            return zip(1..., parts).map { number, drawn in
                let caption =
                    parts.count == 1 ? "" : drawn.part.caption(number: number, of: parts.count, in: topology)
                return Plate(caption: caption, diagram: drawn.diagram, picture: drawn.picture)
            }
        }
    }

    /// Leaves out a root that others repeat, and screens of which the stubs in earlier parts have said everything.
    private func withoutRepeats(_ parts: [DrawnPart]) -> [DrawnPart] {
        let repeated = Set(parts.flatMap(\.part.repeatedParents))
        var nodes: Set<NodeID> = []
        var moves: Set<Int> = []
        return parts.filter { part, diagram, _ in
            guard part.subject != .tree else { return !(part.loneRoot.map(repeated.contains) ?? false) }
            let elements = diagram.elements
            let before = nodes.count + moves.count
            nodes.formUnion(elements.compactMap(\.node))
            moves.formUnion(elements.flatMap(\.transitions))
            return nodes.count + moves.count > before || elements.contains { !$0.deepLinks.isEmpty }
                || part.members.contains { thumbnails[$0] != nil }
        }
    }

    /// Gives each part its directions, splitting those that have no chance as they are.
    private func ready(_ parts: [FigurePart]) -> [FigurePart] {
        var pending = parts
        var ready: [FigurePart] = []
        while var part = pending.popLast() {
            part.directions = part.likelyDirections(in: topology)
            if part.directions.isEmpty { pending += part.split(in: topology) } else { ready.append(part) }
        }
        return ready
    }

    private func diagram(of part: FigurePart, direction: Diagram.Direction) throws(DocsError) -> Diagram {
        do { return try atlas.diagram(part.options(direction: direction, thumbnails: thumbnails)) } catch {
            throw failure(part.subject, error)
        }
    }

    private func failure(_ subject: Figure.Subject, _ error: RenderError) -> DocsError {
        let name =
            switch subject {
            case .tree: "the coordinator tree"
            case .wholeFlow: "the whole flow"
            case .coordinator(let id): "the coordinator \(topology.name(of: id).quoted)"
            }
        return .drawing(subject: name, reason: error.description)
    }
}
