import FlowGraph
import FlowSupport

/// What it means to a user that UIKit, SwiftUI or a stream library calls a method of the app's.
package enum SystemTrigger: String, CaseIterable, Sendable {
    case row = "a row"
    case accessory = "a row's button"
    case tap = "a tap"
    case longPress = "a long press"
    case swipe = "a swipe"
    case drop = "on a drop"
    case shake = "on shaking"
    case key = "a key"
    case submit = "on Return"
    case opening = "on opening"
    case leaving = "on leaving"
    case change = "on a change"

    package init?(_ trigger: String?) {
        // SwiftUI's modifier of that name runs as a view appears.
        guard let name = trigger == "task" ? "onAppear" : trigger,
            let found = Self.allCases.first(where: { $0.prefixes.contains(where: name.hasPrefix) })
        else { return nil }
        self = found
    }

    /// What a tester does.
    var instruction: String {
        switch self {
        case .row: "tap a row"
        case .accessory: "tap the button in a row"
        case .tap: "tap the content"
        case .longPress: "press and hold an item"
        case .swipe: "swipe a row"
        case .drop: "drop a file"
        case .shake: "shake the device"
        case .key: "press its key on a keyboard"
        case .submit: "press Return in the field"
        case .opening: "wait"
        case .leaving: "leave the screen"
        case .change: "wait for a change"
        }
    }

    /// Whether few users would think of it, or be able to do it.
    var isRare: Bool { [.drop, .shake, .key, .leaving].contains(self) }

    private var prefixes: [String] {
        switch self {
        case .row: ["didSelectRow", "didSelectItem", "itemSelected", "modelSelected", "willSelectRow"]
        case .accessory: ["accessoryButtonTapped"]
        case .tap: ["onTapGesture", "touchesBegan", "touchesEnded"]
        case .longPress: ["onLongPress", "contextMenu", "willPerformPreview", "previewingContext"]
        case .swipe: ["swipeActions", "trailingSwipe", "leadingSwipe", "editActionsFor", "onDelete"]
        case .drop: ["dropInteraction", "performDrop", "onDrop", "dropDestination"]
        case .shake: ["motionEnded", "motionBegan"]
        case .key: ["keyCommands", "pressesBegan", "onKeyPress"]
        case .submit: ["textFieldShouldReturn", "onSubmit", "searchBarSearchButtonClicked"]
        case .opening: ["viewDidLoad", "viewWillAppear", "viewDidAppear", "viewIsAppearing", "loadView", "onAppear"]
        case .leaving: ["viewWillDisappear", "viewDidDisappear", "onDisappear", "presentationControllerDidDismiss"]
        case .change: ["onChange", "onReceive", "observeValue", "traitCollectionDidChange"]
        }
    }
}

extension Topology {
    /// A scan's trigger for those who do not read the code. A flow's triggers are its author's words already.
    package func words(forTrigger trigger: String) -> String {
        guard graph.coverage != nil, !trigger.contains(" ") else { return trigger }
        if let known = SystemTrigger(trigger) { return known.rawValue }
        guard !["sink", "subscribe", "bind", "drive", "onNext", "receiveValue", "observe"].contains(trigger) else {
            return SystemTrigger.change.rawValue
        }
        return trigger.inWords.split(separator: " ").map {
            $0.dropFirst().contains(where: \.isUppercase) ? String($0) : $0.lowercased()
        }
        .joined(separator: " ")
    }
}
