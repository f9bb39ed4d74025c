import FlowDescription
import FlowGraph

// The DSL imports nothing, so it has enums of its own. A case that is added to one does not compile until it is here.

extension Move.Kind {
    var inGraph: Transition.Kind {
        switch self {
        case .root: .root
        case .push: .push
        case .present: .present
        case .tab: .tab
        case .detail: .detail
        case .embed: .embed
        case .show: .show
        case .select: .select
        case .pop: .pop
        case .popToRoot: .popToRoot
        case .dismiss: .dismiss
        case .finish: .finish
        }
    }
}

extension Move.Origin {
    var inGraph: Transition.Origin {
        switch self {
        case .entry: .entry
        case .event: .event
        case .unknown: .unknown
        }
    }
}

extension Present.Style {
    var inGraph: Transition.Style {
        switch self {
        case .sheet: .sheet
        case .fullScreen: .fullScreen
        case .popover: .popover
        case .alert: .alert
        }
    }
}

extension Move.Via {
    var inGraph: Transition.Via {
        switch self {
        case .segue: .segue
        case .view: .view
        }
    }
}

extension Coordinator.Scope {
    var inGraph: Graph.Coordinator.Scope {
        switch self {
        case .app: .app
        case .flow: .flow
        case .screen: .screen
        }
    }
}

extension Screen.Role {
    var inGraph: Graph.Screen.Role {
        switch self {
        case .page: .page
        case .container: .container
        case .alert: .alert
        case .system: .system
        }
    }
}

extension Screen.Reporting {
    var inGraph: Graph.Screen.Reporting {
        switch self {
        case .property: .property
        case .protocol: .protocol
        case .closure: .closure
        }
    }
}

extension Ownership.Owner {
    var inGraph: Lifetime.Owner {
        switch self {
        case .parent: .parent
        case .screens: .screens
        case .nobody: .nobody
        case .unknown: .unknown
        }
    }
}

extension Ownership.Exit {
    var inGraph: Lifetime.Exit {
        switch self {
        case .finish: .finish
        case .back: .back
        case .pullDown: .pullDown
        case .firstScreenDisappears: .firstScreenDisappears
        }
    }
}

extension StatedReference.Strength {
    var inGraph: Reference.Strength {
        switch self {
        case .strong: .strong
        case .weak: .weak
        case .unknown: .unknown
        }
    }
}

extension StatedReference.Part {
    var inGraph: Holder.Part {
        switch self {
        case .itself: .itself
        case .viewModel: .viewModel
        case .presenter: .presenter
        }
    }
}
