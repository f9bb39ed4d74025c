extension Function {
    private static let styles: QuickSet<String> = [
        "UIColor", "CGColor", "Color", "UIFont", "Font", "UIEdgeInsets", "NSDirectionalEdgeInsets", "EdgeInsets",
    ]

    /// It works out a colour, a font or a margin. A theme can take thousands of steps for each.
    var givesStyle: Bool {
        result.map { !$0.isCollection && $0.form == .named && Self.styles.contains($0.name) } ?? false
    }
}
