import FlowGraph

/// All that one label may say.
struct ShownText {
    /// With more in one value, the texts are the names of things, and so are data.
    private static let mostWordings: Int = 4

    private(set) var fixed: [String] = []
    private(set) var hasData: Bool = false
    private var isEnumerated: Bool = false

    init() {}

    /// To be called within a query.
    init(_ value: Value, _ texts: TextMachine) {
        add(value, texts, depth: 0)
        isEnumerated = fixed.count > Self.mostWordings
    }

    var isEmpty: Bool { fixed.isEmpty && !hasData }

    mutating func add(_ other: ShownText) {
        fixed += other.fixed.filter { !fixed.contains($0) }
        (hasData, isEnumerated) = (hasData || other.hasData, isEnumerated || other.isEnumerated)
    }

    func adding(_ other: ShownText) -> ShownText {
        var both = self
        both.add(other)
        return both
    }

    var withoutData: ShownText {
        var plain = self
        plain.hasData = false
        return plain
    }

    /// One element for the main state, with one inside it for each other wording.
    func element(_ kind: Graph.Element.Kind) -> Graph.Element {
        let main = hasData || isEnumerated ? nil : fixed.first
        let others = isEnumerated ? [] : fixed.filter { $0 != main }
        return Graph.Element(
            kind, text: main, elements: others.map { Graph.Element(.text, text: $0, occasional: true) })
    }

    private mutating func add(_ value: Value, _ texts: TextMachine, depth: Int) {
        for atom in value.elements where atom != .nothing {
            let wrapped =
                atom.tagged?.payload.first
                ?? atom.object.flatMap { $0.isCreated && $0.type.isExternal ? $0.arguments.first : nil }
            if let text = Localization(texts: texts).text(of: [atom]) {
                if !fixed.contains(text) { fixed.append(text) }
            } else if case .text(let text) = atom {
                hasData = hasData || text.contains(where: \.isLetter)
            } else if let wrapped, depth < 3, atom.object.map({ $0.type.name.contains("Text") }) ?? true {
                add(texts.value(of: wrapped), texts, depth: depth + 1)
            } else {
                hasData = true
            }
        }
    }
}
