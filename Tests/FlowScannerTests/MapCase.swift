import Foundation
import TestSupport
import Testing

/// One of the apps in `Tests/Cases/Maps`.
struct MapCase: CustomTestStringConvertible {
    private static let folder = URL(filePath: "\(packageRoot)/Tests/Cases/Maps")

    static let all = try! FileManager.default.contentsOfDirectory(atPath: folder.path).sorted().map(MapCase.init)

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
