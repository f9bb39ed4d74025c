import FlowGraph
import FlowSupport

/// The scenes and segues of one storyboard file.
struct Storyboard: Sendable {
    struct Scene: Sendable {
        let id: String
        /// The element's name, such as `navigationController`.
        let element: String
        let customClass: String?
        let identifier: String?
        /// Where a reference to another storyboard leads.
        let reference: (storyboard: String, identifier: String?)?
        var segues: [Segue] = []

        /// The custom class, or else UIKit's own.
        var typeName: String { customClass ?? "UI" + element.withCapital }
    }

    struct Segue: Sendable {
        /// As Interface Builder spells them, in old and new files.
        enum Kind: String {
            case relationship, unwind, embed, show, push, presentation, modal, popoverPresentation, popover, showDetail,
                replace, custom
        }

        let destination: String
        let kind: Kind
        let identifier: String?
        let presentationStyle: String?
        /// No control sets it off, so it runs only where code performs it.
        let isManual: Bool
        let source: SourcePosition
    }

    let name: String
    private(set) var initialScene: String?
    private(set) var scenes: [Scene] = []

    init(path: String, bytes: [UInt8]) {
        name = FilePath.name(of: path).beforeLastDot ?? path
        var sceneDepth: Int = 0
        for tag in MarkupTag.all(in: bytes) {
            if tag.name == "document" {
                initialScene = tag["initialViewController"]
            } else if tag["sceneMemberID"] == "viewController", let id: String = tag["id"] {
                sceneDepth = tag.depth
                scenes.append(
                    Scene(
                        id: id, element: tag.name, customClass: tag["customClass"],
                        identifier: tag["storyboardIdentifier"],
                        reference: tag.name == "viewControllerPlaceholder"
                            ? (tag["storyboardName"] ?? name, tag["referencedIdentifier"]) : nil))
            } else if tag.name == "segue", !scenes.isEmpty, let destination: String = tag["destination"] {
                scenes[scenes.count - 1].segues.append(
                    Segue(
                        destination: destination, kind: Segue.Kind(rawValue: tag["kind"] ?? "show") ?? .custom,
                        identifier: tag["identifier"] ?? tag["unwindAction"],
                        presentationStyle: tag["modalPresentationStyle"],
                        isManual: tag.depth == sceneDepth + 2,
                        source: SourcePosition(file: path, line: tag.line)))
            }
        }
    }
}
