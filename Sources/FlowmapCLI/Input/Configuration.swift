import FlowGraph
import FlowSupport

/// The contents of `.flowmap.json`.
struct Configuration: Sendable {
    static let fileName: String = ".flowmap.json"
    static let sizeLimit: Int = 1 << 20
    private static let keys: [String] = ["exclude", "coordinators", "helpers", "rules"]

    /// Absolute; `nil` where there is no file.
    private(set) var path: String?
    private(set) var coordinators: [String] = []
    private(set) var helpers: [String: Transition.Kind] = [:]
    /// A severity or "off", by rule.
    private(set) var rules: [String: String] = [:]
    private var exclude: [String] = []

    /// The nearest file in `folder` or above it, up to the root of its repository.
    static func nearest(to folder: String) -> String? {
        for folder in sequence(first: folder, next: { $0 == "/" ? nil : FilePath.folder(of: $0) }) {
            let candidate: String = FilePath.join(folder, fileName)
            if FileSystem.status(of: candidate) != nil { return candidate }
            if FileSystem.status(of: FilePath.join(folder, ".git")) != nil { break }
        }
        return nil
    }

    init(path: String?) throws {
        guard let path else { return }
        self.path = path
        let bytes: [UInt8] = try InputFile.read(path, limit: Self.sizeLimit, sort: "a configuration")
        do throws(JSONError) {
            try read(JSONFields(document: JSONValue(parsing: bytes)))
        } catch {
            throw FlowError([Finding(error, rule: "invalid-configuration", file: path)])
        }
    }

    /// The patterns are written from the file's folder, and a scan wants them from its own.
    func exclusions(under folder: String) -> [String] {
        let way: String = path.map { FilePath.relative(folder, to: FilePath.folder(of: $0)) + "/" } ?? "/"
        return exclude.map { $0.hasPrefix(way) && way != "/" ? String($0.dropFirst(way.count)) : $0 }
    }

    private mutating func read(_ json: JSONFields) throws(JSONError) {
        if let unknown: String = json.object.members.map(\.key).first(where: { !Self.keys.contains($0) }) {
            let hint: String = Suggestion.hint(for: unknown, among: Self.keys)
            throw json.error(
                unknown,
                "is not a known key" + (hint.isEmpty ? "; the keys are \(Self.keys.joined(separator: ", "))" : hint))
        }
        exclude = try json.strings("exclude") ?? []
        coordinators = try json.strings("coordinators") ?? []
        if let table: JSONFields = try json.fields("helpers") {
            for (name, value) in table.object.members {
                helpers[name] = try table.choice(name, spelled: value.string ?? value.text(.compact))
            }
        }
        if let table: JSONFields = try json.fields("rules") {
            for (name, value) in table.object.members { rules[name] = value.string ?? value.text(.compact) }
        }
    }
}
