import FlowSupport
import Foundation
import TestSupport
import Testing

struct JSONTests {
    private struct Sample: Decodable, Equatable {
        let name: String
        var inner: [Sample]?
    }

    @Test(arguments: [JSON.Layout.pretty, .compact])
    func anyTextReadsBack(layout: JSON.Layout) throws {
        #expect(try JSON.decode([String].self, from: Array(JSON.text(awkwardTexts, layout).utf8)) == awkwardTexts)
    }

    @Test func aFileAsEditorsSaveItIsRead() throws {
        let text = "{\r\n\"name\": \"é\"\r\n}\r\n"
        for bytes in [[0xEF, 0xBB, 0xBF] + text.utf8, Array(try #require(text.data(using: .utf16)))] {
            #expect(try JSON.decode(Sample.self, from: bytes) == Sample(name: "é"))
        }
    }

    @Test(arguments: [
        (" \n", 1, "the file is empty"), ("\n// Mine\n{}", 2, "it allows no comments"),
        (#"{"name": "a"} 2"#, 1, "not valid JSON"), ("{\n\n\"name\": tru }", 3, "not valid JSON"),
        (#"{"name": "#, 1, "it is cut off"), (String(repeating: "[", count: 100_000), 1, "Too many nested"),
        ("[]", 1, "the JSON must be an object"), ("{}", 1, #""name" is missing"#),
        (#"{"name": null}"#, 1, #""name" must be a string"#),
        (#"{"name": "a", "inner": {}}"#, 1, #""inner" must be an array"#),
        (#"{"name": "a", "inner": [{"name": "b"}, {"name": 1}]}"#, 1, #""inner[1].name" must be a string"#),
        (#"{"name": "a", "inner": [{"name": "b", "name": "c"}]}"#, 1, #""inner[0].name" appears twice"#),
    ])
    func aFaultHasItsLineOrItsKeyPath(text: String, line: Int, message: String) {
        let error = #expect(throws: JSONError.self) { try JSON.decode(Sample.self, from: Array(text.utf8)) }
        #expect(error?.description.contains(message) == true && error?.line == line, "\(String(describing: error))")
    }

    @Test func bytesThatAreNotUTF8AreRefused() {
        #expect(throws: JSONError.self) { try JSON.decode([String].self, from: [0x5B, 0x22, 0xE9, 0x22, 0x5D]) }
    }

    @Test func tooManyValuesAreRefused() {
        let bytes = [UInt8](repeating: UInt8(ascii: ","), count: 4_000_001)
        let error = #expect(throws: JSONError.self) { try JSON.decode([Int].self, from: bytes) }
        #expect(error?.description.contains("limit of 4000000 values") == true)
    }
}
