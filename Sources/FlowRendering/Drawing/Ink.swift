/// A colour by its purpose. A theme gives it a value.
enum Ink: Hashable, Sendable {
    enum Shade: String, CaseIterable, Sendable {
        case wash, pale, medium, full
    }

    case page, surface, text, secondaryText, line, faint
    case tint(Hue, Shade)

    static let all: [Ink] =
        [.page, .surface, .text, .secondaryText, .line, .faint]
        + Hue.allCases.flatMap { hue in Shade.allCases.map { .tint(hue, $0) } }

    var name: String {
        switch self {
        case .page: "page"
        case .surface: "surface"
        case .text: "text"
        case .secondaryText: "secondary-text"
        case .line: "line"
        case .faint: "faint"
        case .tint(let hue, let shade): "\(hue.rawValue)-\(shade.rawValue)"
        }
    }
}

/// The colour that tells one coordinator from its neighbours.
enum Hue: String, CaseIterable, Sendable {
    case neutral, blue, teal, amber, pink, violet, green, cyan, red

    /// Red is kept for faults.
    private static let rotation: [Hue] = [.violet, .blue, .teal, .pink, .cyan, .amber, .green]

    /// Depends on nothing but the parent, so that a new coordinator leaves the colours of other branches alone.
    func child(at position: Int) -> Hue {
        let start: Int = Self.rotation.firstIndex(of: self).map { ($0 + 3) % Self.rotation.count } ?? 0
        let others: [Hue] = (Self.rotation[start...] + Self.rotation[..<start]).filter { $0 != self }
        return others[position % others.count]
    }
}
