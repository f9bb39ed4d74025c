extension FileSystem {
    /// Whether a folder of this name holds dependencies, build products or resources, and so none of an app's own code.
    package static func holdsNoOwnCode(folderNamed name: String) -> Bool {
        foreignNames.contains(name) || foreignSuffixes.contains(where: name.hasSuffix)
    }

    private static let foreignNames: Set<String> = [
        "Pods", "Carthage", "build", "Build", "DerivedData", "checkouts", "SourcePackages", "node_modules", "fastlane",
        "__Snapshots__",
    ]
    private static let foreignSuffixes: [String] = [
        ".xcodeproj", ".xcworkspace", ".xcassets", ".framework", ".xcframework", ".playground", ".app", ".docc",
        ".xctemplate", ".bundle",
    ]
}
