// swift-tools-version: 6.2

import Foundation
import PackageDescription

/// The folder that holds the toolchain's own SwiftSyntax, which saves minutes of building it from source.
func toolchainSyntaxFolder() -> String? {
    #if os(Linux)
        for folder in (Context.environment["PATH"] ?? "").split(separator: ":") {
            let swift = URL(fileURLWithPath: "\(folder)/swift")
            guard FileManager.default.isExecutableFile(atPath: swift.path) else { continue }
            let host = swift.resolvingSymlinksInPath().deletingLastPathComponent().deletingLastPathComponent()
                .appendingPathComponent("lib/swift/host").path
            return FileManager.default.fileExists(atPath: "\(host)/libSwiftParser.so") ? host : nil
        }
    #endif
    return nil
}

let syntaxFolder: String? = toolchainSyntaxFolder()
let syntaxPackages: [Package.Dependency] =
    syntaxFolder == nil ? [.package(url: "https://github.com/swiftlang/swift-syntax.git", "602.0.0"..<"605.0.0")] : []
func syntaxProducts(and others: String...) -> [Target.Dependency] {
    let names = toolchainSyntaxFolder() == nil ? ["SwiftSyntax", "SwiftParser"] + others : []
    return names.map { .product(name: $0, package: "swift-syntax") }
}
let syntaxImports: [SwiftSetting] = syntaxFolder.map { [.unsafeFlags(["-I", $0])] } ?? []
let syntaxLinks: [LinkerSetting] =
    syntaxFolder.map { [.unsafeFlags(["-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0])] } ?? []

let package: Package = Package(
    name: "Flowmap",
    platforms: [.macOS(.v13), .iOS(.v15)],
    products: [
        .executable(name: "flowmap", targets: ["flowmap"]),
        .library(name: "FlowDescription", targets: ["FlowDescription"]),
        .library(name: "FlowAnalysis", targets: ["FlowGraph", "FlowAnalysis"]),
        .library(name: "FlowSyntax", targets: ["FlowSyntax"]),
        .library(name: "FlowScanner", targets: ["FlowScanner"]),
        .library(name: "FlowRendering", targets: ["FlowRendering"]),
        .library(name: "FlowDocs", targets: ["FlowDocs"]),
        .plugin(name: "FlowmapPlugin", targets: ["FlowmapPlugin"]),
    ],
    dependencies: syntaxPackages,
    targets: [
        .target(name: "FlowDescription"),
        .target(name: "FlowSupport"),
        .target(name: "FlowGraph", dependencies: ["FlowSupport"]),
        .target(name: "FlowAnalysis", dependencies: ["FlowDescription", "FlowGraph", "FlowSupport"]),
        .target(
            name: "FlowSyntax", dependencies: ["FlowDescription", "FlowGraph", "FlowSupport"] + syntaxProducts(),
            swiftSettings: syntaxImports, linkerSettings: syntaxLinks),
        .target(
            name: "FlowScanner",
            dependencies: ["FlowGraph", "FlowSupport"] + syntaxProducts(and: "SwiftIfConfig", "SwiftOperators"),
            swiftSettings: syntaxImports, linkerSettings: syntaxLinks),
        .systemLibrary(
            name: "CGraphviz", pkgConfig: "libgvc",
            providers: [.apt(["libgraphviz-dev"]), .brew(["graphviz", "pkgconf"])]),
        .systemLibrary(name: "CPNG", pkgConfig: "libpng", providers: [.apt(["libpng-dev"]), .brew(["libpng"])]),
        .target(name: "GraphvizKit", dependencies: ["CGraphviz", "FlowSupport"]),
        .target(
            name: "FlowRendering", dependencies: ["CPNG", "FlowAnalysis", "FlowGraph", "FlowSupport", "GraphvizKit"]),
        .target(
            name: "FlowDocs",
            dependencies: ["FlowAnalysis", "FlowGraph", "FlowRendering", "FlowSupport", "GraphvizKit"],
            resources: [
                "site.css", "site.js", "explorer.html", "app.js", "viewport.js", "details.js", "search.js",
                "explorer.js", "pages.js", "stack.js", "phone.js",
            ].map { .embedInCode("Web/\($0)") }),
        // Named as its product is: SwiftPM finds a plugin's tool by the one name, and Xcode by the other.
        .executableTarget(
            name: "flowmap",
            dependencies: [
                "FlowAnalysis", "FlowDescription", "FlowDocs", "FlowGraph", "FlowRendering", "FlowScanner",
                "FlowSupport", "FlowSyntax", "GraphvizKit",
            ], swiftSettings: syntaxImports),
        .plugin(
            name: "FlowmapPlugin",
            capability: .command(
                intent: .custom(verb: "flowmap", description: "Draw, check and document an app's navigation"),
                permissions: [.writeToPackageDirectory(reason: "Flowmap writes pictures and docs")]),
            dependencies: ["flowmap"], path: "Sources/FlowmapPlugin"),
        .target(name: "SampleFlows", dependencies: ["FlowDescription"], path: "Samples/Flows"),
        .target(name: "TestSupport", dependencies: ["FlowGraph", "FlowSupport"], path: "Tests/TestSupport"),
        .testTarget(name: "FlowGraphTests", dependencies: ["FlowGraph", "FlowSupport", "TestSupport"]),
        .testTarget(
            name: "FlowAnalysisTests",
            dependencies: ["FlowAnalysis", "FlowDescription", "FlowGraph", "FlowSupport", "SampleFlows", "TestSupport"]),
        .testTarget(
            name: "FlowSyntaxTests",
            dependencies: [
                "FlowAnalysis", "FlowDescription", "FlowGraph", "FlowSupport", "FlowSyntax", "SampleFlows",
                "TestSupport",
            ] + syntaxProducts(),
            swiftSettings: syntaxImports),
        .testTarget(
            name: "InterpreterTests", dependencies: ["FlowGraph", "FlowScanner", "FlowSupport", "TestSupport"],
            exclude: ["Programs"], swiftSettings: syntaxImports),
        .testTarget(
            name: "FlowScannerTests",
            dependencies: ["FlowAnalysis", "FlowGraph", "FlowScanner", "FlowSupport", "FlowSyntax", "TestSupport"],
            swiftSettings: syntaxImports),
        .testTarget(
            name: "FlowRenderingTests",
            dependencies: [
                "FlowDescription", "FlowRendering", "FlowSupport", "GraphvizKit", "SampleFlows", "TestSupport",
            ]),
        .testTarget(
            name: "FlowDocsTests",
            dependencies: ["FlowDescription", "FlowDocs", "FlowRendering", "FlowSupport", "SampleFlows", "TestSupport"]),
        .testTarget(
            name: "FlowmapCLITests",
            dependencies: ["FlowGraph", "flowmap", "FlowRendering", "FlowSupport", "GraphvizKit", "TestSupport"],
            swiftSettings: syntaxImports),
    ]
)
