import ProjectDescription

let project = Project(
    name: "Depot",
    targets: [
        .target(
            name: "Depot", destinations: .iOS, product: .app, bundleId: "example.depot",
            infoPlist: .extendingDefault(with: ["CFBundleURLTypes": [["CFBundleURLSchemes": ["depot"]]]]),
            sources: ["Sources/**"], dependencies: [.project(target: "ParcelFeature", path: "../Features/Parcel")])
    ])
