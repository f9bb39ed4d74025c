import FlowDescription

let app = Flow("App") {
    Coordinator("Main") {
        Screen("Home") { Present("Video", as: .fullScreen) }
        Screen("Video") { Dismiss() }
    }
}
