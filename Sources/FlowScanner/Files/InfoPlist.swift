import Foundation

/// What an app's Info.plist says of its launch.
struct InfoPlist: Decodable {
    private struct SceneManifest: Decodable {
        let configurations: [String: [[String: String]]]?

        private enum CodingKeys: String, CodingKey {
            case configurations = "UISceneConfigurations"
        }
    }

    private enum CodingKeys: String, CodingKey {
        case storyboard = "UIMainStoryboardFile"
        case scenes = "UIApplicationSceneManifest"
    }

    private let storyboard: String?
    private let scenes: SceneManifest?

    /// `nil` for a file that is no property list, or that needs Xcode's preprocessor.
    init?(_ bytes: [UInt8]) {
        guard let decoded = try? PropertyListDecoder().decode(Self.self, from: Data(bytes)) else { return nil }
        self = decoded
    }

    /// An app with scenes takes no notice of the older key.
    var mainStoryboard: String? {
        guard let first = scenes?.configurations?["UIWindowSceneSessionRoleApplication"]?.first else {
            return storyboard
        }
        return first["UISceneStoryboardFile"]
    }
}
