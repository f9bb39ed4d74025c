import FlowDescription
import FlowSupport

/// The DSL's words, with the labels of their arguments in order.
enum FlowVocabulary {
    enum Word {
        case flow, coordinator, screen, deepLink, start, remove
        case move(Move.Kind)
        case reference(StatedReference.Strength)

        var labels: [String] {
            switch self {
            case .flow: [unlabelled, "summary", "body"]
            case .coordinator:
                [unlabelled, "type", "scope", "router", "hasUnknownEntry", "isStartedElsewhere", "implied"]
                    + ownershipLabels
                    + ["summary", "body"]
            case .screen:
                [unlabelled, "type", "title", "role", "reporting", "closures", "viewModel", "image", "summary", "body"]
            case .deepLink: [unlabelled, "to", "in", "lands"] + closingLabels
            case .start: [unlabelled, "as"] + moveLabels + ["lands"] + ownershipLabels + closingLabels
            case .move(.present): [unlabelled, "in", "as"] + moveLabels + closingLabels
            case .move(.pop), .move(.popToRoot), .move(.dismiss), .move(.finish): moveLabels + closingLabels
            case .move: [unlabelled, "in"] + moveLabels + closingLabels
            case .remove: ["body"]
            case .reference: ["from", "to", "via"]
            }
        }
    }

    /// The functions of ``StatedReference/Target``.
    enum TargetFunction: String {
        case coordinator, presenter, screen, viewModel

        var labels: [String] {
            switch self {
            case .coordinator: [unlabelled]
            case .presenter: ["of"]
            case .screen: [unlabelled, "in"]
            case .viewModel: ["of", "in"]
            }
        }
    }

    /// The label of an argument that has none.
    static let unlabelled: String = "_"

    static let words: [String: Word] = {
        var words: [String: Word] = [
            "Flow": .flow, "Coordinator": .coordinator, "Screen": .screen, "DeepLink": .deepLink, "Start": .start,
            "Remove": .remove,
        ]
        for kind in Move.Kind.allCases { words[kind.rawValue.withCapital] = .move(kind) }
        for strength in StatedReference.Strength.allCases {
            words[strength.rawValue.withCapital + "Reference"] = .reference(strength)
        }
        return words
    }()

    /// What to write for the words that UIKit, SwiftUI and routers have for the same moves.
    static let replacements: [String: String] = [
        "Sheet": #"Present("Name", as: .sheet)"#, "Popover": #"Present("Name", as: .popover)"#,
        "FullScreen": #"Present("Name", as: .fullScreen)"#, "FullScreenCover": #"Present("Name", as: .fullScreen)"#,
        "Alert": #"Present("Name", as: .alert), with Screen("Name", role: .alert) in its Coordinator"#,
        "Modal": #"Present("Name")"#, "NavigationLink": #"Push("Name")"#, "Navigate": #"Push("Name")"#,
        "Segue": #"Push("Name", via: .segue) or Present("Name", via: .segue)"#,
        "Back": "Pop() after a push, or Dismiss() in a modal",
        "Close": "Dismiss() in a modal, or Finish() to end the coordinator",
    ]

    /// The types whose cases can be spelled in full, as in `Present.Style.sheet`.
    static let choiceTypes: Set<String> = [
        "Coordinator.Scope", "Screen.Role", "Screen.Reporting", "Present.Style", "Start.Manner", "Move.Via",
        "Move.Origin", "Ownership.Owner", "Ownership.Exit", "StatedReference.Part", "StatedReference.Target",
    ]

    private static let moveLabels: [String] = ["on", "control", "after", "when", "passing", "via", "origin", "sender"]
    private static let closingLabels: [String] = ["guessed", "summary"]
    private static let ownershipLabels: [String] = ["ownedBy", "releasedOn", "keptAfter"]
}
