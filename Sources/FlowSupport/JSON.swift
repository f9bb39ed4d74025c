import Foundation

/// Foundation's JSON coders, with stable output and with errors in a user's terms.
package enum JSON {
    package enum Layout: Sendable {
        /// Indented, with a newline at the end.
        case pretty
        case compact
    }

    /// Bounds the memory that a document takes. Values are counted by their commas.
    private static let valueLimit: Int = 4_000_000

    package static func text(_ value: some Encodable, _ layout: Layout = .pretty) -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes, layout == .pretty ? .prettyPrinted : []]
        // Only a number that is not finite fails to encode, and Flowmap writes whole numbers alone.
        let data = (try? encoder.encode(value)) ?? Data()
        return String(decoding: data, as: UTF8.self) + (layout == .pretty ? "\n" : "")
    }

    package static func decode<Value: Decodable>(_ type: Value.Type, from bytes: [UInt8]) throws(JSONError) -> Value {
        guard bytes.contains(where: { $0 > 0x20 }) else { throw JSONError("the file is empty") }
        guard bytes.count(where: { $0 == UInt8(ascii: ",") }) <= valueLimit else {
            throw JSONError("the JSON has more than the limit of \(valueLimit) values; split it, or leave parts out")
        }
        let keys = Locked(SeenKeys())
        let decoder = JSONDecoder()
        // The decoder would silently drop one of two members with the same key, and this is its only hook for keys.
        decoder.keyDecodingStrategy = .custom { path in
            keys.withLock { $0.note(path) }
            return path.last ?? JSONKey("")
        }
        let value: Value
        do { value = try decoder.decode(type, from: Data(bytes)) } catch { throw JSONError(error, in: bytes) }
        if let path = keys.withLock({ $0.repeated }) { throw JSONError(at: path, "appears twice") }
        return value
    }
}

/// The keys of the object that is being decoded.
private struct SeenKeys {
    private var object: [String] = []
    private var keys: Set<String> = []
    private(set) var repeated: [any CodingKey]?

    mutating func note(_ path: [any CodingKey]) {
        let names = path.map(\.stringValue)
        if !object.elementsEqual(names.dropLast()) { (object, keys) = (names.dropLast(), []) }
        if !keys.insert(names.last ?? "").inserted { repeated = repeated ?? path }
    }
}

private struct JSONKey: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(_ name: String) { stringValue = name }

    init(stringValue: String) { self.init(stringValue) }

    init?(intValue: Int) { nil }
}

/// An object whose keys are not known beforehand. Unlike a dictionary, it is checked for a key that appears twice.
package struct JSONTable<Value: Decodable>: Decodable {
    package private(set) var members: [String: Value] = [:]

    package init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: JSONKey.self)
        for key in container.allKeys.sorted(by: { $0.stringValue < $1.stringValue }) {
            members[key.stringValue] = try container.decode(Value.self, forKey: key)
        }
    }
}

/// What can be asked of any value, for a first look at a document.
package struct JSONShape: Decodable {
    package let isList: Bool
    package let number: Int?

    package init(from decoder: any Decoder) {
        isList = (try? decoder.unkeyedContainer()) != nil
        number = try? Int(from: decoder)
    }
}
