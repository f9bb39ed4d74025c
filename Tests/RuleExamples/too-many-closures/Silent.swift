import FlowDescription

let app = Flow("App") {
    Coordinator("Main") {
        Screen("Home", reporting: .protocol)
    }
}
