import FlowDescription

let app = Flow("App") {
    Coordinator("Main") {
        Screen("Home") { Present("Filter", as: .sheet) }
        Screen("Filter") { Pop() }
    }
}
