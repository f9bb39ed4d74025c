/// What an app's Info.plist says of its launch, its language and the ways into it.
struct InfoPlist: Decodable, Sendable {
    let mainStoryboard: String?
    let developmentRegion: String?
    let urlSchemes: [String]
    let shortcutTypes: [String]
    let activityTypes: [String]

    init(from decoder: any Decoder) throws {
        let plist = try decoder.container(keyedBy: AnyKey.self)
        let scenes = plist.dictionary("UIApplicationSceneManifest")?.dictionary("UISceneConfigurations")
        // An app with scenes takes no notice of the older key.
        if let scene = scenes?.dictionaries("UIWindowSceneSessionRoleApplication").first {
            mainStoryboard = scene["UISceneStoryboardFile"]
        } else {
            mainStoryboard = plist["UIMainStoryboardFile"]
        }
        developmentRegion = plist["CFBundleDevelopmentRegion"]
        urlSchemes = plist.dictionaries("CFBundleURLTypes").flatMap { type -> [String] in
            type["CFBundleURLSchemes"] ?? []
        }
        shortcutTypes = plist.dictionaries("UIApplicationShortcutItems").compactMap {
            $0["UIApplicationShortcutItemType"]
        }
        activityTypes = plist["NSUserActivityTypes"] ?? []
    }
}
