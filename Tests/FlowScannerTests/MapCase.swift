import Foundation
import TestSupport
import Testing

/// One of the apps in `Tests/Cases/Maps` that the scanner maps whole.
struct MapCase: CustomTestStringConvertible {
    private struct Expectation: Decodable {
        let family: String
    }

    private static let folder = URL(filePath: "\(packageRoot)/Tests/Cases/Maps")

    static let all = try! FileManager.default.contentsOfDirectory(atPath: folder.path).sorted().filter { name in
        let json = try Data(contentsOf: folder.appending(path: "\(name)/expect.json"))
        return try JSONDecoder().decode(Expectation.self, from: json).family == "coordinator"
    }.map(MapCase.init)

    let testDescription: String

    /// All its files as one.
    func source() throws -> String {
        let folder = Self.folder.appending(path: testDescription)
        return try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted().filter {
            $0.hasSuffix(".swift")
        }
        .map { try String(contentsOf: folder.appending(path: $0), encoding: .utf8) }.joined(separator: "\n")
    }
}
