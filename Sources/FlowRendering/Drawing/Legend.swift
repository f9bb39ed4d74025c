import GraphvizKit

/// The kinds of line and node that a diagram uses, drawn as they are in the diagram.
struct Legend {
    enum Sample {
        case line(LineStyle)
        case node(Diagram.Node)
        case badge(Diagram.Emphasis)
        /// In a row of the map; `nil` for the arrow after a name.
        case sign(Line?)
        case italics
        /// After the name in a row of the map.
        case questionMark
        /// In a sketch.
        case greyBar
    }

    private static let rowHeight: Double = 20

    private(set) var entries: [(sample: Sample, name: String)] = []

    init(_ diagram: Diagram) {
        guard !diagram.isMap else {
            let rows = diagram.nodes.flatMap(\.rows)
            let signs = diagram.nodes.filter { $0.sketch == nil }.flatMap(\.rows).map(\.line)
            let lines = diagram.edges.filter { $0.hue != nil }.map(\.line)
            entries =
                Line.allCases.filter(Set(lines).contains).map { (.line(LineStyle(line: $0)), $0.name) }
                + Line.allCases.filter(Set(signs).subtracting(lines).contains).map { (.sign($0), $0.name) }
            if diagram.nodes.contains(where: { $0.sketch?.hasData == true }) { entries.append((.greyBar, "data")) }
            if rows.contains(where: { $0.place == .elsewhere }) { entries.append((.sign(nil), "drawn elsewhere")) }
            if rows.contains(where: { !$0.isControl && !$0.label.isEmpty }) {
                entries.append((.italics, "not a control's text"))
            }
            if rows.contains(where: \.guessed) { entries.append((.questionMark, LabelWording.guess)) }
            return
        }
        let lines = Set(diagram.edges.map(\.line)).subtracting([.join])
        entries = Line.allCases.filter(lines.contains).map { (.line(LineStyle(line: $0)), $0.name) }
        if diagram.edges.contains(where: \.guessed) {
            entries.append((.line(LineStyle(line: .show, guessed: true)), LabelWording.guess))
        }
        func explain(_ name: String, _ sample: Diagram.Node, where isUsed: (Diagram.Node) -> Bool) {
            if diagram.nodes.contains(where: isUsed) { entries.append((.node(sample), name)) }
        }
        explain(
            "shown by several coordinators", Diagram.Node(shape: .screen, group: 0, isShared: true), where: \.isShared)
        explain(
            "has its own coordinator", Diagram.Node(shape: .screen, group: 0, hasOwnCoordinator: true),
            where: \.hasOwnCoordinator)
        explain("details elsewhere", Diagram.Node(shape: .coordinator, group: 0, isStub: true), where: \.isStub)
        explain("each leads to all", Diagram.Node(shape: .junction, group: 0)) { $0.shape == .junction }
        let used = Set(
            diagram.groups.map(\.emphasis) + diagram.nodes.map(\.emphasis) + diagram.edges.map(\.emphasis))
        if used.contains(.cycle) { entries.append((.line(LineStyle(line: .strong, emphasis: .cycle)), "retain cycle")) }
        entries += [.added, .removed, .changed].filter(used.contains).map { (.badge($0), $0.rawValue) }
    }

    /// Rows that start at `origin` and break before `width`.
    func marks(at origin: Point, width: Double) -> (marks: [DrawingMark], size: Point) {
        var marks: [DrawingMark] = []
        var place: Point = .zero
        var size: Point = .zero
        for entry in entries {
            let name = TextBlock(entry.name, font: .small)
            let sampleWidth = Self.width(of: entry.sample)
            let length = sampleWidth + 6 + name.width
            if place.x > 0 && place.x + length > width { place = Point(x: 0, y: place.y + Self.rowHeight) }
            let left = origin + place + Point(x: 0, y: Self.rowHeight / 2)
            marks += Self.marks(for: entry.sample, from: left)
            let top = left + Point(x: sampleWidth + 6, y: -name.height / 2)
            marks.append(.text(name, top: top, alignment: .leading, ink: .secondaryText))
            size = Point(x: max(size.x, place.x + length), y: place.y + Self.rowHeight)
            place.x += length + 18
        }
        return (marks, size)
    }

    private static func width(of sample: Sample) -> Double {
        switch sample {
        case .line: 32
        case .node(let node): node.shape == .junction ? 15 : 26
        case .badge: 17
        case .sign, .questionMark: 8
        case .italics, .greyBar: 25
        }
    }

    private static func marks(for sample: Sample, from left: Point) -> [DrawingMark] {
        let right = left + Point(x: width(of: sample), y: 0)
        switch sample {
        case .line(let style):
            let pill = Rect(center: right - Point(x: 6, y: 0), size: Point(x: 12, y: 8))
            return style.marks(along: Curve(through: [left, right]))
                + (style.line == .finish ? [.box(pill, radius: 4, fill: .line, stroke: nil)] : [])
        case .node(let node):
            let frame = Rect(center: (left + right) * 0.5, size: Point(x: width(of: sample), y: 15))
            return NodeStyle(node).outline(frame, radius: node.shape == .junction ? 7.5 : 5)
        case .sign(let line): return (line.map(RowSign.init) ?? .elsewhere).marks(at: (left + right) * 0.5, ink: .line)
        case .italics:
            return [TextBlock("italic", font: .rowItalic).centered(at: (left + right) * 0.5, ink: .secondaryText)]
        case .greyBar: return [PhoneStyle.bar(from: left, width: width(of: sample), ink: .tint(.neutral, .pale))]
        case .questionMark: return [TextBlock("?", font: .rowBold).centered(at: (left + right) * 0.5, ink: .faint)]
        case .badge(let emphasis):
            return NodeStyle.badge(emphasis.sign, emphasis, at: left + Point(x: 5.5, y: -2))
        }
    }
}
