import FlowSupport

/// The record, kept beside the docs, of what the last run wrote and what it drew from.
struct Manifest: Equatable {
    /// The pictures of one figure.
    struct Drawing: Equatable {
        /// A fingerprint of what was to be drawn, which no version of Graphviz changes.
        var key: String
        /// One for each picture. A figure in one piece has one that is empty.
        var captions: [String]
    }

    /// Why a manifest cannot be used.
    enum Problem: Error {
        case damaged
        case newer(version: Int)
    }

    static let fileName: String = ".flowmap-docs.json"
    /// In place of a fingerprint, for a file that a run set out to write.
    static let pending: String = "pending"
    private static let version: Int = 1

    var format: DocsFormat?
    /// The fingerprint of each file's content, by its path in the folder.
    var files: [String: String] = [:]
    var drawings: [String: Drawing] = [:]

    /// One line an entry, in a fixed order, so that two branches merge.
    var bytes: [UInt8] {
        func section(_ entries: [String: JSONValue]) -> String {
            entries.sorted { $0.key < $1.key }
                .map { "    \(JSONValue.string($0.key).text(.compact)): \($0.value.text(.compact))" }
                .joined(separator: ",\n")
        }
        let drawn: [String: JSONValue] = drawings.mapValues {
            .object(["key": .string($0.key), "captions": .strings($0.captions)])
        }
        return Array(
            """
            {
              "formatVersion": \(Self.version),
              "format": "\(format?.rawValue ?? "")",
              "files": {
            \(section(files.mapValues(JSONValue.string)))
              },
              "drawings": {
            \(section(drawn))
              }
            }

            """.utf8)
    }
}

extension Manifest {
    init(parsing bytes: [UInt8]) throws(Problem) {
        guard let json: JSONValue = try? JSONValue(parsing: bytes), let version: Int = json["formatVersion"]?.int else {
            throw .damaged
        }
        guard version <= Self.version else { throw .newer(version: version) }
        guard let files: JSONObject = json["files"]?.object, let drawings: JSONObject = json["drawings"]?.object else {
            throw .damaged
        }
        self.init(format: json["format"]?.string.flatMap(DocsFormat.init))
        for (path, value) in files.members {
            // The manifest says what gets removed, and it can arrive in anyone's pull request.
            guard let fingerprint: String = value.string, Self.staysInside(path) else { throw .damaged }
            self.files[path] = fingerprint
        }
        for (name, value) in drawings.members {
            guard let key: String = value["key"]?.string, let captions: [JSONValue] = value["captions"]?.array else {
                throw .damaged
            }
            self.drawings[name] = Drawing(key: key, captions: captions.compactMap(\.string))
        }
    }

    private static func staysInside(_ path: String) -> Bool {
        path.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).allSatisfy { part in
            !part.isEmpty && part.first != UInt8(ascii: ".") && part.allSatisfy { $0 > 0x20 && $0 < 0x7F }
        }
    }
}
