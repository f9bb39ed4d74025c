import FlowSupport
import Foundation
import TestSupport
import Testing

@testable import FlowDocs

/// Tests/Sites puts the same question to the real parsers.
@Suite struct EscapingTests {
    static let texts: [String] = (0..<300).map { seed in
        var generator = SeededGenerator(seed: seed)
        return (0...seed % 4).compactMap { _ in awkwardTexts.randomElement(using: &generator) }.joined()
    }

    func decoded(_ text: String) -> [UInt32] {
        let names = ["amp": 38, "lt": 60, "gt": 62, "quot": 34]
        let pieces = text.unicodeScalars.split(separator: "&", omittingEmptySubsequences: false)
        return pieces[0].map(\.value)
            + pieces.dropFirst().flatMap { piece -> [UInt32] in
                let name = String(String.UnicodeScalarView(piece.prefix { $0 != ";" }))
                return [UInt32(names[name] ?? Int(name.dropFirst()) ?? 0)]
                    + piece.dropFirst(name.count + 1).map(\.value)
            }
    }

    @Test func anyTextComesBackAndHoldsNoMarkup() {
        for text in Self.texts {
            let expected: [UInt32] = text.unicodeScalars.map(\.value).map { $0 < 0x20 || $0 == 0x2028 ? 0x20 : $0 }
            let (html, markdown) = (Escaping.html(text), Escaping.markdown(text, startsLine: true))
            #expect(decoded(html) == expected && decoded(markdown) == expected)
            #expect(!html.utf8.contains { "<>\"\n".utf8.contains($0) })
            #expect(!markdown.utf8.contains { "<>[]*_`|\\{}@\n".utf8.contains($0) })
        }
    }

    @Test func anyTextComesBackFromAScriptThatItCannotEnd() throws {
        for text in Self.texts {
            let script = Array(Escaping.script(text).utf8)
            #expect(!script.contains(UInt8(ascii: "<")))
            #expect(try JSONValue(parsing: script) == .string(text))
        }
    }

    @Test func ordinaryProseStaysReadable() {
        let prose = "3 steps (or fewer): the user's sign-in, then Home."
        #expect(Escaping.markdown(prose, startsLine: true) == prose)
    }
}
