import FlowDescription

let app = Flow("App") {
    Coordinator("Main") {
        Screen("Home", closures: ["onBuy", "onHelp", "onClose"])
    }
}
