import FlowSupport

/// The colours of a picture. Both themes draw the same layout.
public struct Theme: Hashable, Sendable {
    private let colors: [Ink: String]
    private var darkColors: [Ink: String]?

    /// Dark text on white.
    public static let light: Theme = Theme(
        Palette(
            page: 0xFFFFFF, surface: 0xFFFFFF, text: 0x111827, secondaryText: 0x4B5563, line: 0x556274, faint: 0xA3ACB9,
            hues: [
                .neutral: 0x475569, .blue: 0x2563EB, .teal: 0x0F766E, .amber: 0xB45309, .pink: 0xBE185D,
                .violet: 0x7C3AED, .green: 0x15803D, .cyan: 0x0E7490, .red: 0xD01F1F,
            ],
            tints: [
                .neutral: 0x7C8DA6, .blue: 0x3B82F6, .teal: 0x14B8A6, .amber: 0xF59E0B, .pink: 0xEC4899,
                .violet: 0x8B5CF6, .green: 0x34B85A, .cyan: 0x06B0DC, .red: 0xEF4444,
            ], washStrength: 0.07))

    /// Light text on the near black of GitHub's dark pages.
    public static let dark: Theme = Theme(
        Palette(
            page: 0x0D1117, surface: 0x171D27, text: 0xE8EDF4, secondaryText: 0xB0BAC8, line: 0x97A3B4, faint: 0x586373,
            hues: [
                .neutral: 0xA8B5C7, .blue: 0x6CA6FF, .teal: 0x3CCFBB, .amber: 0xF2B04C, .pink: 0xF585BB,
                .violet: 0xB69BFC, .green: 0x5BD285, .cyan: 0x4CC7E6, .red: 0xFF7A70,
            ], tints: [:], washStrength: 0.09))

    /// Leaves the colours to a style sheet, which takes them from another theme's `cssDeclarations`.
    package static let cssVariables: Theme = Theme { "var(--flowmap-\($0.name))" }

    /// Light, and dark where the page or the system is. A reader of SVG that ignores style sheets shows it light.
    package static let adaptive: Theme = {
        // The style sheet tells inks apart by their colour, so of two equal ones the second is spelled in lower case.
        var taken: Set<String> = []
        var theme = Theme { taken.insert(light[$0]).inserted ? light[$0] : light[$0].lowercased() }
        theme.darkColors = dark.colors
        return theme
    }()

    /// The rules that turn an SVG in this theme dark; `nil` for a theme that stays as it is.
    func darkStyleSheet(for svg: String) -> String? {
        guard let darkColors else { return nil }
        let bytes = Array(svg.utf8)
        let rules = Ink.all.filter { bytes.offset(of: self[$0]) != nil }.flatMap { ink in
            ["fill", "stroke"].map { "[\($0)=\"\(self[ink])\"]{\($0):\(darkColors[ink] ?? self[ink])}" }
        }
        return "@media (prefers-color-scheme: dark){\(rules.joined())}"
    }

    package var cssDeclarations: String { Ink.all.map { "--flowmap-\($0.name): \(self[$0]);" }.joined(separator: " ") }

    subscript(ink: Ink) -> String { colors[ink] ?? "#000000" }

    private init(_ palette: Palette) { self.init(color: palette.color) }

    private init(color: (Ink) -> String) { colors = Dictionary(uniqueKeysWithValues: Ink.all.map { ($0, color($0)) }) }
}

private struct Palette {
    let page, surface, text, secondaryText, line, faint: Int
    let hues: [Hue: Int]
    /// Brighter colours for backgrounds, where a hue that is dark enough for text would look muddy.
    let tints: [Hue: Int]
    let washStrength: Double

    func color(of ink: Ink) -> String {
        let value =
            switch ink {
            case .page: page
            case .surface: surface
            case .text: text
            case .secondaryText: secondaryText
            case .line: line
            case .faint: faint
            case .tint(let hue, .wash): mixed(hue, washStrength)
            case .tint(let hue, .pale): mixed(hue, washStrength + 0.12)
            case .tint(let hue, .medium): mixed(hue, 0.45)
            case .tint(let hue, .full): mixed(hue, 1)
            }
        return "#" + String(0x100_0000 | value, radix: 16, uppercase: true).dropFirst()
    }

    private func mixed(_ hue: Hue, _ strength: Double) -> Int {
        let base = (strength < 0.4 ? tints[hue] : nil) ?? hues[hue, default: text]
        return [16, 8, 0].reduce(0) { color, shift in
            let (top, bottom) = (base >> shift & 0xFF, page >> shift & 0xFF)
            return color | Int((Double(top) * strength + Double(bottom) * (1 - strength)).rounded()) << shift
        }
    }
}
