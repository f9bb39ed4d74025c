/// Arial at one size. Widths come from a table, so that no layout depends on the fonts of a machine.
struct Font: Hashable, Sendable {
    /// Liberation Sans, which stands in for Arial on Linux, and Helvetica have the same widths.
    static let family: String = "Arial,Helvetica,sans-serif"

    static let title: Font = Font(size: 22, isBold: true)
    static let heading: Font = Font(size: 14, isBold: true)
    static let body: Font = Font(size: 13)
    static let cardTitle: Font = Font(size: 13, isBold: true)
    static let row: Font = Font(size: 11.5)
    static let rowBold: Font = Font(size: 11.5, isBold: true)
    static let rowItalic: Font = Font(size: 11.5, isItalic: true)
    static let small: Font = Font(size: 11)
    static let smallBold: Font = Font(size: 11, isBold: true)
    static let caption: Font = Font(size: 10)
    static let captionBold: Font = Font(size: 10, isBold: true)
    static let tiny: Font = Font(size: 8.5)

    let size: Double
    var isBold: Bool = false
    /// Slanted letters are as wide as upright ones.
    var isItalic: Bool = false

    var lineHeight: Double { (size * 1.2).rounded() }

    func width(of text: some StringProtocol) -> Double {
        let table = isBold ? Self.boldWidths : Self.regularWidths
        var thousandths = 0
        for scalar in text.unicodeScalars {
            let index = Int(scalar.value) - 32
            thousandths += table.indices.contains(index) ? table[index] : estimatedWidth(of: scalar)
        }
        return Double(thousandths) * size / 1000
    }

    /// On the wide side, since the font that covers these scripts is not known.
    private func estimatedWidth(of scalar: Unicode.Scalar) -> Int {
        switch scalar.value {
        case 0x300...0x36F, 0x200B...0x200F, 0xFE00...0xFE0F: 0
        case 0xB7: 333
        case 0x2212: 584
        case 0xC0..<0x590: (scalar.properties.isUppercase ? 760 : 590) + (isBold ? 40 : 0)
        case ..<0x1100: 680
        case 0x2600...0x27BF, 0x1F000...: 1280
        default: 1020
        }
    }

    /// Thousandths of the size, from the space to the tilde.
    private static let regularWidths: [Int] = [
        278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556,
        556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667,
        556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556,
        556, 500, 556, 556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722,
        500, 500, 500, 334, 260, 334, 584,
    ]
    private static let boldWidths: [Int] = [
        278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556,
        556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722,
        611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556,
        611, 556, 611, 556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778,
        556, 556, 500, 389, 280, 389, 584,
    ]
}
