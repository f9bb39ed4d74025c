/// Where iOS starts an app.
extension SymbolIndex {
    /// The `App` or the application delegate of each app in the folder.
    var mainTypes: [NamedType] {
        conformers(of: ["App", "UIApplicationDelegate"]).filter { type in
            type.declaration?.attributes.contains { $0 == "main" || $0 == "UIApplicationMain" } == true
        }
    }

    /// The types whose code iOS runs at launch.
    var launchTypes: [NamedType] {
        let delegates = conformers(of: ["UIApplicationDelegate", "UIWindowSceneDelegate", "UISceneDelegate"])
        let all = (conformers(of: ["App"]).filter { role(of: $0) == .view } + delegates).filter {
            !$0.name.isTestDouble
        }
        return all.filter { !isForWatch($0) }.nonEmpty ?? all
    }

    func isLaunchType(_ type: NamedType) -> Bool {
        !type.isExternal && possibleAncestors(of: type).contains { $0 == "UIApplicationDelegate" || $0 == "App" }
    }

    private func isForWatch(_ type: NamedType) -> Bool {
        ["WatchKit", "WKApplicationDelegateAdaptor", "WKExtensionDelegateAdaptor"].contains {
            type.file?.words.mentions($0) == true
        }
    }

    private func conformers(of protocols: [String]) -> [NamedType] {
        protocols.flatMap { heirs[$0] ?? [] }.flatMap(types(of:)).filter { $0.keyword == .type && !$0.isExternal }
            .uniqued().sorted { ($0.file?.path ?? "", $0.name) < ($1.file?.path ?? "", $1.name) }
    }
}
