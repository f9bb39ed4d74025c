// Draw this with `flowmap render`, and look for leaks and dead ends with `flowmap check`.
// Keep it outside your app's target, whose own Coordinator type would hide the one here.
import FlowDescription

let appFlow = Flow("My app") {
    // Launch starts the first coordinator, and that shows its first screen.
    Coordinator("Main") {
        // A screen lists the moves that it triggers.
        Screen("Home") {
            Push("Detail", on: "select", passing: "item")
            // Start hands over to a child coordinator.
            Start("Sign In", as: .sheet, on: "account", when: "signed out")
        }
        Screen("Detail")
    }
    Coordinator("Sign In") {
        Screen("Email") { Push("Code", on: "send") }
        // Finish ends the child. Flowmap works out where that lands.
        Screen("Code") { Finish(on: "verified") }
    }
    DeepLink("myapp://item/:id", to: "Detail", in: "Main")
}
