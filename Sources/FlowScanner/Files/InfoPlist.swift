/// What an app's Info.plist says of its launch, its language and the ways into it.
struct InfoPlist: Decodable, Sendable {
    let mainStoryboard: String?
    let displayName: String?
    let hasScenes: Bool
    let developmentRegion: String?
    let urlSchemes: [String]

    init(from decoder: any Decoder) throws {
        let plist = try decoder.container(keyedBy: AnyKey.self)
        let scenes = plist.dictionary("UIApplicationSceneManifest")?.dictionary("UISceneConfigurations")
        let scene = scenes?.dictionaries("UIWindowSceneSessionRoleApplication").first
        hasScenes = scene != nil
        // An app with scenes takes no notice of the older key.
        mainStoryboard = hasScenes ? scene?["UISceneStoryboardFile"] : plist["UIMainStoryboardFile"]
        displayName = plist["CFBundleDisplayName"]
        developmentRegion = plist["CFBundleDevelopmentRegion"]
        urlSchemes = plist.dictionaries("CFBundleURLTypes").flatMap { type -> [String] in
            type["CFBundleURLSchemes"] ?? []
        }
    }
}
