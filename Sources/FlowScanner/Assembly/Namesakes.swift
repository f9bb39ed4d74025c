import FlowGraph
import FlowSupport

/// Says where a folder holds more than one app, since the scan reads them as one.
enum Namesakes {
    private static let advice: String = "scan one app's folder, or list the others under \"exclude\" in .flowmap.json"

    /// `isPicked` where the user has said which of the apps to start at.
    static func warnings(for coordinators: [NamedType], apps: [NamedType], isPicked: Bool) -> [Finding] {
        let twins = Dictionary(grouping: coordinators, by: \.name).values.filter { $0.count > 1 }
        let merged = twins.sorted { $0[0].name < $1[0].name }.map { types in
            warning(
                "\(types[0].name) is declared in \(places(of: types)), and drawn as one coordinator; \(advice)",
                at: types[1])
        }
        guard !isPicked, Set(apps.map(\.file?.path)).count > 1 else { return merged }
        let message = "the folder has several apps, in \(places(of: apps)), and the map starts at the first"
        return [warning("\(message); pick another with --target and its type or folder", at: apps[0])]
    }

    private static func places(of types: [NamedType]) -> String {
        listed(types.compactMap(\.file?.path).uniqued(), limit: 4)
    }

    private static func warning(_ message: String, at type: NamedType) -> Finding {
        .scanWarning("several-apps", message, type.file?.path ?? "", line: type.declaration?.line ?? 1)
    }
}
