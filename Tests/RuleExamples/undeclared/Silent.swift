import FlowDescription

let app = Flow("App") {
    Coordinator("Main") {
        Screen("Home") { Push("Help") }
        Screen("Help")
    }
}
