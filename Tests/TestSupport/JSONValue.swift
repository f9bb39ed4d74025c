import Foundation

/// Any JSON, for looking into output with none of the types that wrote it.
package enum JSONValue: Equatable, Sendable, Decodable {
    case null
    case bool(Bool)
    case int(Int)
    case string(String)
    case array([JSONValue])
    case object([String: JSONValue])

    package init(parsing bytes: [UInt8]) throws { self = try JSONDecoder().decode(Self.self, from: Data(bytes)) }

    package init(from decoder: any Decoder) throws {
        self =
            try (decoder.singleValueContainer().decodeNil() ? .null : nil) ?? (try? .bool(Bool(from: decoder)))
            ?? (try? .int(Int(from: decoder))) ?? (try? .string(String(from: decoder)))
            ?? (try? .array(Array(from: decoder))) ?? .object(Dictionary(from: decoder))
    }

    package subscript(key: String) -> JSONValue? { object?[key] }

    package var int: Int? { if case .int(let value) = self { value } else { nil } }

    package var string: String? { if case .string(let value) = self { value } else { nil } }

    package var array: [JSONValue]? { if case .array(let value) = self { value } else { nil } }

    package var object: [String: JSONValue]? { if case .object(let value) = self { value } else { nil } }
}
