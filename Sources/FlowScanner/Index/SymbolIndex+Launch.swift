/// Where iOS starts an app.
extension SymbolIndex {
    /// The `App` or the application delegate of each app in the folder.
    var mainTypes: [NamedType] {
        conformers(of: ["App", "UIApplicationDelegate"]).filter { type in
            type.declaration?.attributes.contains { $0 == "main" || $0 == "UIApplicationMain" } == true
        }
    }

    private func conformers(of protocols: [String]) -> [NamedType] {
        protocols.flatMap { heirs[$0] ?? [] }.flatMap(types(of:)).filter { $0.keyword == .type && !$0.isExternal }
            .uniqued().sorted { ($0.file?.path ?? "", $0.name) < ($1.file?.path ?? "", $1.name) }
    }
}
