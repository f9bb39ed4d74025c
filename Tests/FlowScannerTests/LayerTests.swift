import FlowSupport
import Foundation
import TestSupport
import Testing

/// The walls inside FlowScanner, which no compiler holds.
struct LayerTests {
    private struct File {
        let path: String
        /// Without comments.
        let code: String

        /// The types that it declares for other files.
        var types: [Substring] {
            code.split(separator: "\n").compactMap {
                $0.prefixMatch(
                    of: /(?:public |package |final |indirect )*(?:class|struct|enum|protocol|typealias) (\w+)/)
            }.map(\.1)
        }

        /// The names that it uses, less its nested types and generic parameters.
        var names: Set<Substring> {
            let words = code.split { !$0.isLetter && !$0.isNumber && $0 != "." && $0 != "\"" }
            let own = code.matches(of: /(?:struct|enum|typealias) (\w+)/).map(\.1)
            let generics = code.matches(of: /(?:subscript|(?:class|struct|func) \w+)<([^>]*)>/).map(\.1)
            let parameters = generics.map { $0.split { !$0.isLetter } }.joined()
            return Set(words.map { $0.prefix { $0 != "." } }).subtracting(own).subtracting(parameters)
        }
    }

    private let files: [File]

    init() throws {
        let root = packageRoot + "/Sources/FlowScanner/"
        files = try FileSystem.files(under: String(root.dropLast())).filter { $0.hasSuffix(".swift") }.map { path in
            let lines = try String(contentsOfFile: path, encoding: .utf8).split(separator: "\n")
            let code = lines.filter { !$0.drop(while: \.isWhitespace).hasPrefix("//") }.joined(separator: "\n")
            return File(path: String(path.dropFirst(root.count)), code: code)
        }
    }

    @Test(arguments: [["AppSource/"], ["Interpreter/", "AppSource/"]])
    func aLayerNamesNoTypeFromAbove(layers: [String]) {
        let own = files.filter { $0.path.hasPrefix(layers[0]) }
        let above = Set(files.filter { !layers.contains(where: $0.path.hasPrefix) }.flatMap(\.types))
        #expect(own.count > 20 && above.contains("Simulation"))
        for file in own { #expect(file.names.intersection(above) == [], "\(file.path)") }
    }

    @Test func theLeakSearchAndTheMapNameNothingOfEachOther() {
        let leaks = files.filter { $0.path.hasPrefix("Lifetimes/") }
        let map = files.filter {
            ["Exploration/", "Libraries/", "Texts/", "Sketches/", "Assembly/"].contains(where: $0.path.hasPrefix)
        }
        let (ofLeaks, ofMap) = (Set(leaks.flatMap(\.types)), Set(map.flatMap(\.types)))
        #expect(ofLeaks.contains("Tour") && ofMap.contains("Simulation"))
        for file in leaks { #expect(file.names.intersection(ofMap) == [], "\(file.path)") }
        for file in map { #expect(file.names.intersection(ofLeaks) == [], "\(file.path)") }
    }

    @Test func theInterpreterNamesNothingOfNavigation() {
        let foreign =
            /\bUI[A-Z]|SwiftUI|(?i:coordinator|screen|navigat|simulation)|\brole\(|\.(?:actor|cause|isWired|homes)\b/
        let own = files.filter { $0.path.hasPrefix("Interpreter/") }
        #expect(own.contains { $0.path.hasSuffix("/Machine.swift") })
        for file in own { #expect(file.code.matches(of: foreign).map(\.output) == [], "\(file.path)") }
    }
}
