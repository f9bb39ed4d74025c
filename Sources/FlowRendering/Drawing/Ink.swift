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
