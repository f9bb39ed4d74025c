/// Writes the `project.pbxproj` of a small Xcode project.
struct ProjectWriter {
    private var objects: [String] = []
    private var children: [String] = []
    private var targets: [String] = []

    var text: String {
        """
        // !$*UTF8*$!
        { rootObject = P; objects = {
        P = {isa = PBXProject; mainGroup = G; developmentRegion = en; targets = \(Self.list(targets)); };
        G = {isa = PBXGroup; sourceTree = "<group>"; children = \(Self.list(children)); };
        \(objects.joined(separator: "\n"))
        }; }
        """
    }

    /// Gives the new object's identifier.
    mutating func add(_ isa: String, _ fields: String, toMainGroup: Bool = false) -> String {
        let id = "O\(objects.count)"
        objects.append("\(id) = {isa = \(isa); \(fields) };")
        if toMainGroup { children.append(id) }
        return id
    }

    /// The target's identifier is its name. Each file gets a group for its folder.
    mutating func target(
        _ name: String, type: String = "application", files: [String] = [], settings: String = "SDKROOT = iphoneos;",
        configuration: String = "", fields: String = ""
    ) {
        var phases: [String] = []
        for path in files {
            let parts = path.split(separator: "/")
            let file = add("PBXFileReference", "path = \"\(parts.last ?? "")\"; sourceTree = \"<group>\";")
            let folder = parts.dropLast().joined(separator: "/")
            _ = add("PBXGroup", "path = \"\(folder)\"; children = (\(file));", toMainGroup: true)
            let phase = path.hasSuffix(".swift") ? "Sources" : path.hasSuffix(".framework") ? "Frameworks" : "Resources"
            let built = add("PBXBuildFile", "fileRef = \(file);")
            phases.append(add("PBX\(phase)BuildPhase", "files = (\(built));"))
        }
        let release = add("XCBuildConfiguration", "name = Release; \(configuration) buildSettings = {\(settings)};")
        let list = add("XCConfigurationList", "buildConfigurations = (\(release));")
        targets.append(name)
        objects.append(
            """
            \(name) = {isa = PBXNativeTarget; name = \(name); productType = "com.apple.product-type.\(type)";
            buildPhases = \(Self.list(phases)); buildConfigurationList = \(list); \(fields) };
            """)
    }

    private static func list(_ ids: [String]) -> String { "(\(ids.joined(separator: ", ")))" }
}
