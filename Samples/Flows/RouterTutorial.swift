import FlowDescription

/// A coordinator with a router: the router alone touches the navigation controller.
public let routerTutorial = Flow("Router tutorial") {
    Coordinator("Home", type: "HomeCoordinator", scope: .app, router: "WindowRouter") {
        Screen("Home", type: "HomeViewController", reporting: .protocol) {
            Start("Tutorial", as: .push, on: "learn")
        }
    }
    Coordinator(
        "Tutorial", type: "TutorialCoordinator", scope: .flow, router: "NavigationRouter",
        summary: "Three steps, all of one view controller type."
    ) {
        Screen("Step 1", type: "StepViewController", reporting: .protocol) { Push("Step 2", on: "next") }
        Screen("Step 2", type: "StepViewController", reporting: .protocol) { Push("Step 3", on: "next") }
        Screen("Step 3", type: "StepViewController", reporting: .protocol) { Finish(on: "done") }
    }
    DeepLink("tutorial://step/2", to: "Step 2", in: "Tutorial")
}
