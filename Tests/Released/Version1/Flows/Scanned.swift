import FlowDescription

let mainCoordinator = Coordinator("Main", type: "MainCoordinator") {
    Root("Home")
    Screen("Home", type: "HomeViewController", reporting: .property) {
        Start("Help", as: .push, on: "showHelp", ownedBy: .parent, releasedOn: [.finish, .pullDown])
    }
}

let helpCoordinator = Coordinator("Help", type: "HelpCoordinator") {
    Push("Help")
    Screen("Help", type: "HelpViewController")
}

let appFlow = Flow("App") {
    Start("Main", as: .root)
    mainCoordinator
    helpCoordinator
}
