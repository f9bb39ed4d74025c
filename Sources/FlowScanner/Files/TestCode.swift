import FlowSupport

/// Tells tests from an app's own code by what they hold, since a feature may well be called "Lab Tests".
enum TestCode {
    private static let frameworks: [String] = ["XCTest", "Testing", "Quick", "Nimble"]
    private static let folderNames: Set<String> = ["Preview Content", "Test", "test", "tests", "Mock"]

    /// Only such a folder is looked into.
    static func isSuspect(folderNamed name: String) -> Bool {
        folderNames.contains(name) || name.hasSuffix(in: ["Tests", "Mocks"])
    }

    /// Whether a file imports a test framework, or an app for testing.
    static func isTest(_ bytes: [UInt8]) -> Bool {
        contains(in: bytes, stoppingAt: \.isNested) { word, previous in
            word.is("import") && previous?.is("testable") == true
                || previous?.is("import") == true && frameworks.contains(word.text)
        }
    }

    /// Whether a file names a mock or the like before its previews begin.
    static func usesDoubles(_ bytes: [UInt8]) -> Bool {
        func beginsPreviews(_ word: WordReader.Word) -> Bool { word.is("Preview") || word.is("PreviewProvider") }
        return contains(in: bytes, stoppingAt: beginsPreviews) { word, _ in word.text.isTestDouble }
    }

    private static func contains(
        in bytes: [UInt8], stoppingAt isEnd: (WordReader.Word) -> Bool,
        _ matches: (WordReader.Word, _ previous: WordReader.Word?) -> Bool
    ) -> Bool {
        bytes.withUnsafeBufferPointer { buffer in
            var reader = WordReader(buffer)
            var previous: WordReader.Word?
            while let word = reader.next(), !isEnd(word) {
                if !word.isInText && matches(word, previous) { return true }
                previous = word
            }
            return false
        }
    }
}
