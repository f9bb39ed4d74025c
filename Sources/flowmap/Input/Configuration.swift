import FlowGraph
import FlowSupport

/// The contents of `.flowmap.json`.
struct Configuration: Sendable {
    private struct File: Decodable {
        enum CodingKeys: String, CodingKey, CaseIterable {
            case exclude, include, coordinators, screens, parts, hide, helpers, rules, target, launch, corrections
        }

        let exclude: [String]?
        let include: [String]?
        let coordinators: [String]?
        let screens: [String]?
        let parts: [String]?
        let hide: [String]?
        let helpers: JSONTable<Transition.Kind>?
        let rules: JSONTable<String>?
        let target: String?
        let launch: [String]?
        let corrections: String?
    }

    static let fileName: String = ".flowmap.json"
    static let sizeLimit: Int = 1 << 20

    /// Absolute; `nil` where there is no file.
    private(set) var path: String?
    private(set) var coordinators: [String] = []
    private(set) var screens: [String] = []
    private(set) var parts: [String] = []
    /// The screens to leave out of pictures and docs.
    private(set) var hide: [String] = []
    private(set) var helpers: [String: Transition.Kind] = [:]
    private(set) var target: String?
    private(set) var launch: [String] = []
    /// The flow file that is laid over every scan, as an absolute path.
    private(set) var corrections: String?
    /// A severity or "off", by rule.
    private(set) var rules: [String: String] = [:]
    private var exclude: [String] = []
    private var include: [String] = []

    /// The nearest file in `folder` or above it, up to the root of its repository.
    static func nearest(to folder: String) -> String? {
        for folder in FilePath.ancestry(of: folder) {
            let candidate = FilePath.join(folder, fileName)
            if FileSystem.status(of: candidate) != nil { return candidate }
            if FileSystem.status(of: FilePath.join(folder, ".git")) != nil { break }
        }
        return nil
    }

    init(path: String?) throws {
        guard let path else { return }
        self.path = path
        let bytes = try InputFile.read(path, limit: Self.sizeLimit, sort: "a configuration")
        do throws(JSONError) {
            let file = try Self.decode(bytes)
            (exclude, include, coordinators) = (file.exclude ?? [], file.include ?? [], file.coordinators ?? [])
            (helpers, rules) = (file.helpers?.members ?? [:], file.rules?.members ?? [:])
            (screens, parts, hide) = (file.screens ?? [], file.parts ?? [], file.hide ?? [])
            (target, launch) = (file.target, file.launch ?? [])
            corrections = file.corrections.map { FilePath.absolute(FilePath.join(FilePath.folder(of: path), $0)) }
        } catch {
            throw FlowError([Finding(error, rule: "invalid-configuration", file: path)])
        }
    }

    func exclusions(under folder: String) -> [String] { patterns(exclude, under: folder) }

    func inclusions(under folder: String) -> [String] { patterns(include, under: folder) }

    /// They are written from the file's folder, and a scan wants them from its own.
    private func patterns(_ written: [String], under folder: String) -> [String] {
        let way = path.map { FilePath.relative(folder, to: FilePath.folder(of: $0)) + "/" } ?? "/"
        return written.map { $0.hasPrefix(way) && way != "/" ? String($0.dropFirst(way.count)) : $0 }
    }

    private static func decode(_ bytes: [UInt8]) throws(JSONError) -> File {
        let keys = File.CodingKeys.allCases.map(\.rawValue)
        let present = try JSON.decode(JSONTable<JSONShape>.self, from: bytes).members.keys
        if let unknown = present.filter({ !keys.contains($0) }).min() {
            let hint = Suggestion.hint(for: unknown, among: keys)
            let advice = hint.isEmpty ? "; the keys are \(keys.joined(separator: ", "))" : hint
            throw JSONError("\(unknown.quoted) is not a known key\(advice)")
        }
        let file = try JSON.decode(File.self, from: bytes)
        if let both = Set(file.screens ?? []).intersection(file.parts ?? []).min() {
            throw JSONError("\(both.quoted) is under both \"screens\" and \"parts\"; take it out of one")
        }
        return file
    }
}
