import FlowDescription

/// A flow with one lifetime fault in each child, on purpose. `flowmap check` finds all four.
public let leaky = Flow("Leaky") {
    Coordinator("Main", type: "MainCoordinator") {
        Screen("Home", type: "HomeViewController") {
            // Nothing observes the back swipe.
            Start("Buy", as: .push, on: "buy", ownedBy: .parent, releasedOn: [.finish])
            Start("Profile", as: .sheet, on: "profile")
            // A local variable that nothing stores.
            Start("Help", as: .sheet, on: "help", ownedBy: .nobody)
            // Released in viewDidDisappear, which a push also calls.
            Start("Tour", as: .push, on: "tour", ownedBy: .parent, releasedOn: [.firstScreenDisappears])
        }
    }
    Coordinator("Buy", type: "BuyCoordinator") {
        Screen("Buy", type: "BuyViewController") { Finish(on: "paid") }
    }
    Coordinator("Profile", type: "ProfileCoordinator") {
        Screen("Profile", type: "ProfileViewController", viewModel: "ProfileViewModel") {
            // A stored closure captures the coordinator.
            StrongReference(from: .viewModel, to: .coordinator, via: "onDone")
            Finish(on: "done")
        }
    }
    Coordinator("Help", type: "HelpCoordinator") {
        Screen("Help", type: "HelpViewController") { Dismiss(on: "close") }
    }
    Coordinator("Tour", type: "TourCoordinator") {
        Screen("Welcome", type: "WelcomeViewController") { Push("Tips", on: "next") }
        Screen("Tips", type: "TipsViewController") { Finish(on: "done") }
    }
}
