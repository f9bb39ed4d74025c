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

    /// Material for MkDocs has the narrowest column of the usual sites.
    static let columnWidth: Double = 688
    static let smallestLegibleText: Double = 9
    static let widest: Double = columnWidth * Picture.smallestTextSize / smallestLegibleText
    /// Part of every key. Raise it when the same diagram is to give other pictures, so that old ones are redrawn.
    private static let revision: Int = 1

    let topology: Topology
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
    func key(of diagram: Diagram) -> String {
        let images: [String] = diagram.elements.compactMap { element in
            element.node.flatMap { thumbnails[$0] }.map { OutputFolder.fingerprint($0.bytes) }
        }
        let inputs: [String] = ["\(Self.revision)", diagram.dot(theme: .light), diagram.altText] + images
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
        var finished: [Figure.Subject: [(part: FigurePart, diagram: Diagram, picture: Picture)]] = [:]
        var round: [FigurePart] = ready(subjects.map { FigurePart($0, in: topology) })
        while !round.isEmpty {
            let diagrams: [Diagram] = try Workers.tryMap(round) { (part: FigurePart) throws(DocsError) in
                try diagram(of: part, direction: part.directions[0])
            }
            var next: [FigurePart] = []
            for (index, picture) in try layOut(diagrams, of: round.map(\.subject)).enumerated() {
                var part: FigurePart = round[index]
                part.directions.removeFirst()
                let isLastResort: Bool = part.directions.isEmpty && !part.canSplit && part.subject != .wholeFlow
                if picture.width <= Self.widest || isLastResort {
                    finished[part.subject, default: []].append((part, diagrams[index], picture))
                } else if !part.directions.isEmpty {
                    next.append(part)
                } else if part.canSplit {
                    next += ready(part.split(in: topology))
                }
            }
            round = next
        }
        return finished.mapValues { parts in
            zip(1..., parts.sorted { $0.part.position.lexicographicallyPrecedes($1.part.position) }).map {
                number, drawn in
                let caption: String =
                    parts.count == 1 ? "" : drawn.part.caption(number: number, of: parts.count, in: topology)
                return Plate(caption: caption, diagram: drawn.diagram, picture: drawn.picture)
            }
        }
    }

    /// Gives each part its directions, splitting those that have no chance as they are.
    private func ready(_ parts: [FigurePart]) -> [FigurePart] {
        var pending: [FigurePart] = parts
        var ready: [FigurePart] = []
        while var part: FigurePart = pending.popLast() {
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
        let name: String =
            switch subject {
            case .tree: "the coordinator tree"
            case .wholeFlow: "the whole flow"
            case .coordinator(let id): "the coordinator \(topology.name(of: id).quoted)"
            }
        return .drawing(subject: name, reason: error.description)
    }
}
