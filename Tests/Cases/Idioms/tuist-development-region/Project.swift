import ProjectDescription

let project = Project(
    name: "Sample",
    options: .options(developmentRegion: "de"),
    targets: [
        .target(
            name: "Sample", destinations: .iOS, product: .app, bundleId: "com.example.sample",
            sources: ["App.swift"], resources: ["*.lproj/**"])
    ]
)
