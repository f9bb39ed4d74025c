import FlowDescription

/// Parents, children and tabs in UIKit: one coordinator a tab, with no parent coordinator above them.
public let parentsAndTabs = Flow("Parents and tabs") {
    Start("Main", as: .tab)
    Start("Orders", as: .tab)
    Coordinator("Main", type: "MainCoordinator") {
        Root("Home")
        Push("Thanks", after: "Buy")
        Screen("Home", type: "HomeViewController", reporting: .protocol) {
            Push("Create Account", on: "create account")
            Start("Buy", as: .push, on: "buy", passing: "product")
        }
        Screen("Create Account", type: "CreateAccountViewController", reporting: .closure, closures: ["onCreate"]) {
            Pop(on: "onCreate")
        }
        Screen("Thanks", type: "ThanksViewController") { Select("Orders", on: "track") }
    }
    Coordinator("Buy", type: "BuyCoordinator", ownedBy: .parent, releasedOn: [.finish, .back]) {
        WeakReference(to: .parent, via: "parentCoordinator")
        Screen("Buy", type: "BuyViewController", reporting: .property) { Finish(on: "paid") }
    }
    Coordinator("Orders", type: "OrdersCoordinator") {
        Screen("Orders", type: "OrdersViewController") { Push("Receipt", on: "select", via: .segue) }
        Screen("Receipt", type: "ReceiptViewController")
    }
}
