import FlowDescription

let club = Flow("Club", summary: "Every word and argument of the release.") {
    Start("Main", as: .root, on: "launch", when: "signed in", passing: "session", summary: "The usual start")
    Coordinator("Main", type: "MainCoordinator", scope: .app, router: "MainRouter", summary: "The tabs") {
        Root("Tabs")
        Show("Notice", on: "push message", origin: .event)
        Detail("Member", on: "joined", after: "Join")
        Screen("Tabs", role: .container) {
            Tab("Members")
            Embed("Notice")
        }
        Screen(
            "Members", type: "MembersView", reporting: .closure, closures: ["onSelect"], viewModel: "MembersModel",
            summary: "Everyone in the café"
        ) {
            Push("Member", on: "select", when: "known", passing: "memberID", via: .segue, summary: "Opens one")
            Present("Notice", as: .popover, on: "info", via: .view)
            Start("Join", as: .sheet, on: "join", ownedBy: .parent, releasedOn: [.finish], keptAfter: ["cancel"])
            StrongReference(from: .viewModel, to: .coordinator, via: "owner")
        }
        Screen("Member") {
            Pop(on: "back")
            PopToRoot(on: "home")
            Select("Members", on: "all")
            WeakReference(to: .coordinator)
        }
        Screen("Notice", role: .alert) { Dismiss(on: "close") }
    }
    Coordinator("Join", ownedBy: .parent) {
        UnknownReference(to: .parent)
        Screen("Form") { Finish(on: "joined") }
    }
    Coordinator("Widget", hasUnknownEntry: true, isStartedElsewhere: true) {
        Screen("Share", role: .system, image: "share.png")
    }
    DeepLink("club://member/:id", to: "Member", in: "Main", summary: "A profile")
}
