import ProjectDescription

let project = Project(
    name: "Parcel",
    targets: [
        .target(
            name: "ParcelFeature", destinations: .iOS, product: .framework, bundleId: "example.parcel",
            sources: ["Sources/**"]),
        .target(
            name: "ParcelExample", destinations: .iOS, product: .app, bundleId: "example.parcel.example",
            sources: ["Example/**"], dependencies: [.target(name: "ParcelFeature")]),
    ])
