import FlowGraph

/// What a method's signature says of who calls it, and why.
extension Function {
    /// What the method says happened: its name, or for `list(_:didSelect:)` the label that does.
    var triggerName: String {
        let verbs = ["did", "will", "should", "wants", "requested"]
        guard !name.words.contains(where: verbs.contains) else { return name }
        return parameters.compactMap(\.label).first { $0.words.first.map(verbs.contains) ?? false } ?? name
    }

    var signature: String { "\(name)(\(parameters.map { $0.label ?? "_" }.joined(separator: ":")))" }

    /// Overrides, actions, and the methods of UIKit's delegates, whose first parameter is a UIKit object.
    var isCalledBySystem: Bool {
        if !modifiers.isDisjoint(with: [.override, .exposed]) || name == "deinit" { return true }
        guard let first = parameters.first, first.label == nil, let type = first.type?.name else {
            return false
        }
        return (type.hasPrefix("UI") || type.hasPrefix("WK"))
            && name.words.first.map(type.words.joined().contains) == true
    }

    /// The way of leaving a screen that UIKit reports by calling this method.
    var reportedExit: Lifetime.Exit? {
        let labels = parameters.map(\.label)
        switch name {
        case "navigationController": return labels.contains("didShow") || labels.contains("willShow") ? .back : nil
        case "presentationControllerDidDismiss", "presentationControllerWillDismiss",
            "presentationControllerDidAttemptToDismiss",
            "popoverPresentationControllerDidDismissPopover":
            return .pullDown
        case "willMove", "didMove": return .back
        case "viewDidDisappear", "viewWillDisappear", "deinit":
            let checks: Set<String> = [
                "isMovingFromParent", "isMovingFromParentViewController", "isBeingDismissed", "parent",
                "viewControllers",
            ]
            return name == "deinit" || !checks.isDisjoint(with: body.mentionedNames)
                ? .back : .firstScreenDisappears
        default: return nil
        }
    }
}
