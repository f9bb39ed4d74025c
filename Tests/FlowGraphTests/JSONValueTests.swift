import FlowSupport
import Foundation
import TestSupport
import Testing

struct JSONValueTests {
    @Test(arguments: [JSONValue.Layout.pretty, .compact])
    func anotherParserReadsWhatIsWritten(layout: JSONValue.Layout) throws {
        let text = JSONValue.strings(awkwardTexts).text(layout)
        #expect(try JSONDecoder().decode([String].self, from: Data(text.utf8)) == awkwardTexts)
    }

    @Test func escapesAndNumbersAreRead() throws {
        let text = #" {"a": "\u00e9\ud83d\uded2\/\b\n", "b": [-1, 2.5e-1, 1.0, true, null], "c": {}} "#
        let expected = JSONValue.object([
            "a": .string("é🛒/\u{8}\n"), "b": .array([.int(-1), .double(0.25), .int(1), .bool(true), .null]),
            "c": .object([:]),
        ])
        #expect(try JSONValue(parsing: Array(text.utf8)) == expected)
        #expect(try JSONValue(parsing: [0xEF, 0xBB, 0xBF] + text.utf8) == expected)
        #expect(try JSONValue(parsing: Array(try #require(text.data(using: .utf16)))) == expected)
    }

    @Test(arguments: [
        ("", "line 1, column 1: the file is empty"),
        ("{\n  \"a\": 1,\n}", "line 3, column 1: JSON allows no comma before a closing bracket"),
        ("// Mine\n{}", "line 1, column 1: JSON allows no comments"),
        ("{\"a\": 1, \"a\": 2}", "the key \"a\" appears twice"),
        ("[1] [2]", "more text after the end"),
        ("[tru ]", "expected a value, and found \"tru\""),
        ("[tru", "cut off"),
        ("[\"\\ud800\"]", "surrogate"),
        ("[\"\\x\"]", "expected an escape"),
        (String(repeating: "[", count: 100_000), "deeper than the limit of 64 levels"),
    ])
    func illFormedTextIsRefused(text: String, message: String) {
        let error = #expect(throws: JSONError.self) { try JSONValue(parsing: Array(text.utf8)) }
        #expect(error?.description.contains(message) == true, "\(String(describing: error))")
    }

    @Test func bytesThatAreNotUTF8AreRefused() {
        #expect(throws: JSONError.self) { try JSONValue(parsing: [0x22, 0xE9, 0x22]) }
    }
}
