import FlowDescription

let app = Flow("App") {
    Coordinator("Main") { Screen("Home") { Start("Buy", as: .push) } }
    Coordinator("Buy", ownedBy: .parent) {
        Screen("Cart") { Push("Payment") }
        Screen("Payment") { Finish() }
    }
}
