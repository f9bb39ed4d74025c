import FlowRendering

private enum ThemeName: String, CaseIterable {
    case light, dark
}

extension Option {
    static let theme: Option = Option("theme", of: ThemeName.self, help: "Of a picture; light by default.")
}

extension Arguments {
    var theme: Theme { choice(.theme) == ThemeName.dark ? .dark : .light }
}
