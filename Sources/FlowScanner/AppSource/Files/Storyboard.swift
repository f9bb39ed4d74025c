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
        /// Its navigation item's title, or else its own.
        let title: String?
        let presentationStyle: String?
        /// For the root of a navigation controller, that controller's comes first.
        var tabTitle: String?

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
        /// The `@IBSegueAction` that makes its destination.
        let maker: String?
        /// No control sets it off, so it runs only where code performs it.
        let isManual: Bool
        /// The text of the button or static cell that sets it off.
        let control: String?
        /// The controller's property for that button.
        let outlet: String?
        let source: SourcePosition
    }

    let path: String
    let name: String
    var initialScene: String?
    var scenes: [Scene] = []
    /// The texts of each custom class in it.
    var interfaces: [String: InterfaceTexts] = [:]
}
