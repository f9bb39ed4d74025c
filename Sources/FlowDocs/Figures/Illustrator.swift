import FlowRendering
import FlowSupport
import GraphvizKit

/// Draws figures. In a page's column their text stays legible: it turns what is too wide, and else draws it as a map.
struct Illustrator: Sendable {
    /// One finished picture of a figure.
    struct Plate {
        let caption: String
        let diagram: Diagram
        let picture: Picture
    }

    /// The ways to draw a figure, of which the first that fits is taken. Each is a list of pictures.
    typealias Choices = [[MapParts.Part]]

    /// Material for MkDocs has the narrowest column of the usual sites.
    static let columnWidth: Double = 688
    static let smallestLegibleText: Double = 9
    static let widest: Double = columnWidth * Picture.smallestTextSize / smallestLegibleText
    /// With more screens or coordinators, lines are harder to follow than rows.
    private static let mostNodes: Int = 24
    /// Part of every key. Raise it when the same diagram is to give other pictures, so that old ones are redrawn.
    private static let revision: Int = 2

    private let topology: Topology
    private let atlas: Atlas
    private let thumbnails: [NodeID: Thumbnail]
    private let engine: GraphvizEngine

    init(_ atlas: Atlas, thumbnails: [NodeID: Thumbnail], engine: GraphvizEngine) {
        (self.atlas, topology, self.thumbnails, self.engine) = (atlas, atlas.topology, thumbnails, engine)
    }

    /// A figure in one piece, for a page that can pan and zoom.
    func diagram(of subject: Figure.Subject) throws(DocsError) -> Diagram {
        let isLarge = if case .coordinator = subject { !isSmall(subject) } else { false }
        var options = options(for: subject)
        if subject == .map || isLarge { options.view = .map }
        if subject == .storyboard { options.view = .storyboard }
        do {
            return try atlas.diagram(options)
        } catch {
            throw failure(subject, error)
        }
    }

    func choices(for subject: Figure.Subject, inColumn: Bool) throws(DocsError) -> Choices {
        guard inColumn else { return [[MapParts.Part(caption: "", diagram: try diagram(of: subject))]] }
        var choices: Choices = []
        for direction in Diagram.Direction.allCases where subject != .map && isSmall(subject) {
            var options = options(for: subject)
            options.direction = direction
            do { choices.append([MapParts.Part(caption: "", diagram: try atlas.diagram(options))]) } catch {
                throw failure(subject, error)
            }
        }
        guard subject != .wholeFlow else { return choices + [[]] }
        return choices + [
            MapParts(atlas, options: options(for: subject), width: Self.widest, ofCoordinators: subject == .tree).parts
        ]
    }

    /// Changes whenever the pictures of the diagrams would, and not with the version of Graphviz.
    func key(of diagrams: [Diagram], isAdaptive: Bool) -> String {
        let inputs = diagrams.flatMap { diagram in
            [diagram.dot(theme: .light), diagram.altText] + diagram.sketches.map { JSON.text($0, .compact) }
                + diagram.elements.compactMap { $0.node.flatMap { thumbnails[$0] }?.origin.description }
        }
        return OutputFolder.fingerprint(
            Array((["\(Self.revision)", "\(isAdaptive)"] + inputs).joined(separator: "\n").utf8))
    }

    func layOut(_ diagrams: [Diagram], of subjects: [Figure.Subject]) throws(DocsError) -> [Picture] {
        var pictures: [Picture] = []
        for (subject, result) in zip(subjects, Picture.layOut(diagrams, engine: engine)) {
            do { pictures.append(try result.get()) } catch { throw failure(subject, error) }
        }
        return pictures
    }

    /// Lays out in rounds, each round all figures at once, so that the engine can use every core.
    func plates(for figures: [(subject: Figure.Subject, choices: Choices)]) throws(DocsError) -> [Figure.Subject:
        [Plate]]
    {
        var finished: [Figure.Subject: [Plate]] = [:]
        var round = figures
        while !round.isEmpty {
            let parts = round.flatMap { figure in
                (figure.choices.first ?? []).map { (subject: figure.subject, part: $0) }
            }
            let pictures = try layOut(parts.map(\.part.diagram), of: parts.map(\.subject))
            let drawn = Dictionary(grouping: zip(parts, pictures), by: \.0.subject)
            round = round.compactMap { subject, choices in
                let plates = (drawn[subject] ?? []).map {
                    Plate(caption: $0.part.caption, diagram: $0.part.diagram, picture: $1)
                }
                if choices.count > 1 && plates.contains(where: { $0.picture.width > Self.widest }) {
                    return (subject, Array(choices.dropFirst()))
                }
                finished[subject] = plates
                return nil
            }
        }
        return finished
    }

    private func isSmall(_ subject: Figure.Subject) -> Bool {
        switch subject {
        case .tree: topology.graph.coordinators.count <= Self.mostNodes
        case .coordinator(let id): topology.screens(of: id).count + topology.children(of: id).count <= Self.mostNodes
        case .map, .storyboard, .wholeFlow: true
        }
    }

    private func options(for subject: Figure.Subject) -> Diagram.Options {
        var options = Diagram.Options(view: subject == .tree ? .tree : .flow)
        if case .coordinator(let id) = subject { options.focus = id }
        (options.showsTitle, options.foldsWrappers, options.thumbnails) = (false, false, thumbnails)
        return options
    }

    private func failure(_ subject: Figure.Subject, _ error: RenderError) -> DocsError {
        let name =
            switch subject {
            case .map: "the map"
            case .storyboard: "the storyboard"
            case .tree: "the coordinator tree"
            case .wholeFlow: "the whole flow"
            case .coordinator(let id): "the coordinator \(topology.name(of: id).quoted)"
            }
        return .drawing(subject: name, reason: error.description)
    }
}
