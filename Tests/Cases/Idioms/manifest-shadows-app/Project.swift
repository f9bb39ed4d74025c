import ProjectDescription

struct App { static let title = "Lighthouse" }

let project = Project(
    name: App.title,
    targets: [
        .target(
            name: App.title, destinations: .iOS, product: .app, bundleId: "example.lighthouse", sources: ["App.swift"])
    ])
