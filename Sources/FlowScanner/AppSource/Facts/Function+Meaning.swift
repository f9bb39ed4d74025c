import FlowGraph

/// What a method's signature says of who calls it, and why.
extension Function {
    /// What the method says happened: its name, or for `list(_:didSelect:)` the label that does.
    var triggerName: String {
        let verbs = ["did", "will", "should", "wants", "requested"]
        guard let label = parameters.lazy.compactMap(\.label).first(where: { verbs.contains($0.firstWord) }) else {
            return name
        }
        return name.words.contains(where: verbs.contains) ? name : label
    }

    var signature: String { "\(name)(\(parameters.map { $0.label ?? "_" }.joined(separator: ":")))" }

    /// Overrides, actions, and the methods of UIKit's delegates, whose first parameter is a UIKit object.
    var isCalledBySystem: Bool {
        if !modifiers.isDisjoint(with: [.override, .exposed]) || name == "deinit" { return true }
        guard !modifiers.contains(.private), let first = parameters.first, first.label == nil,
            let type = first.type?.name
        else {
            return false
        }
        return (type.hasPrefix("UI") || type.hasPrefix("WK"))
            && name.words.first.map(type.words.joined().contains) == true
    }

    /// Whether UIKit calls this method to report that a screen is being left.
    var reportsLeaving: Bool {
        switch name {
        case "navigationController": parameters.contains { $0.label == "didShow" || $0.label == "willShow" }
        case "presentationControllerDidDismiss", "presentationControllerWillDismiss",
            "presentationControllerDidAttemptToDismiss", "popoverPresentationControllerDidDismissPopover", "willMove",
            "didMove", "viewDidDisappear", "viewWillDisappear", "deinit":
            true
        default: false
        }
    }
}
