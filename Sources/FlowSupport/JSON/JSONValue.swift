/// A JSON document. Objects keep their order, so that output is stable.
package enum JSONValue: Equatable, Sendable {
    case null
    case bool(Bool)
    case int(Int)
    case double(Double)
    case string(String)
    case array([JSONValue])
    case object(JSONObject)

    package static func strings(_ values: [String]) -> JSONValue { .array(values.map(JSONValue.string)) }

    package subscript(key: String) -> JSONValue? { object?[key] }

    package var bool: Bool? { if case .bool(let value) = self { value } else { nil } }

    package var int: Int? { if case .int(let value) = self { value } else { nil } }

    package var string: String? { if case .string(let value) = self { value } else { nil } }

    package var array: [JSONValue]? { if case .array(let value) = self { value } else { nil } }

    package var object: JSONObject? { if case .object(let value) = self { value } else { nil } }
}

/// The members of a JSON object, in order. A literal leaves out those whose value is `nil`.
package struct JSONObject: Equatable, Sendable, ExpressibleByDictionaryLiteral {
    package var members: [(key: String, value: JSONValue)]
    /// Where a parsed object starts; equality ignores it.
    package internal(set) var line: Int = 1
    package internal(set) var column: Int = 1

    package init(_ members: [(key: String, value: JSONValue)]) { self.members = members }

    package init(dictionaryLiteral elements: (String, JSONValue?)...) {
        members = elements.compactMap { key, value in value.map { (key, $0) } }
    }

    package subscript(key: String) -> JSONValue? { members.first { $0.key == key }?.value }

    package static func == (left: JSONObject, right: JSONObject) -> Bool {
        left.members.elementsEqual(right.members, by: ==)
    }
}
