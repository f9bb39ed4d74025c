/// What part a type plays on screen, by the UIKit or SwiftUI type that it comes from.
enum TypeRole: UInt8, Sendable {
    /// One of the app's view controllers.
    case page = 1
    /// One of the app's SwiftUI views.
    case view
    case stack, tabs, split, pager, hosting, window
    case alert
    /// A view controller from Apple or from a library.
    case system
    case other

    /// Whether it only frames other screens, and so is not drawn itself.
    var isFrame: Bool { self == .stack || self == .split || self == .hosting || self == .window }

    /// Whether it has code of its own that a user sets off.
    var isInteractive: Bool { self == .page || self == .view || self == .tabs || self == .pager }

    private static let notViewControllers: [String] = [
        "FetchedResultsController", "UISearchController", "UserContentController", "PresentationController",
        "UIMenuController", "ASAuthorizationController", "SKStoreReviewController", "SectionController",
    ]

    init(external name: String, isObjectiveC: Bool = false) {
        switch name {
        case "UIWindow": self = .window
        case "UIAlertController": self = .alert
        case _ where name.hasPrefix("NS"): self = .other
        case _ where name.hasSuffix("NavigationController"), "NavigationStackController": self = .stack
        case _ where name.hasSuffix("TabBarController"): self = .tabs
        case _ where name.hasSuffix("SplitViewController"): self = .split
        case _ where name.hasSuffix("PageViewController"): self = .pager
        case _ where name.hasSuffix("HostingController"): self = .hosting
        case _ where name.hasSuffix(in: ["Controller", "VC"]) && !name.hasSuffix(in: Self.notViewControllers):
            self = isObjectiveC ? .page : .system
        default: self = .other
        }
    }

    init(externalAncestors: [String]) {
        let inherited = externalAncestors.map { TypeRole(external: $0) }.filter { $0 != .other }
        if let special = inherited.first(where: { $0 != .system }) {
            self = special
        } else if !inherited.isEmpty {
            self = .page
        } else {
            let views = ["View", "App", "UIViewControllerRepresentable", "UIViewRepresentable", "ToolbarContent"]
            self = externalAncestors.contains(where: views.contains) ? .view : .other
        }
    }

    /// The class or the protocol whose extensions also apply to an external type.
    static func superclass(ofExternal name: String) -> String? {
        switch TypeRole(external: name) {
        case .other where name == "UIResponder": "NSObject"
        case .other where name == "NSObject": "NSObjectProtocol"
        case .other, .window: nil
        case .stack where name != "UINavigationController": "UINavigationController"
        default: name == "UIViewController" ? "UIResponder" : "UIViewController"
        }
    }
}
