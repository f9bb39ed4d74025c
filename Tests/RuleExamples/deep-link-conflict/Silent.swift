import FlowDescription

let app = Flow("App") {
    Coordinator("Main") {
        Screen("Product") { Push("Reviews") }
        Screen("Reviews")
    }
    DeepLink("shop://product/:id", to: "Product", in: "Main")
    DeepLink("shop://product/:id/reviews", to: "Reviews", in: "Main")
}
