/// Typed access to the members of one object, with errors that name the key. `null` counts as absent.
package struct JSONFields {
    package let object: JSONObject
    /// How messages name the object, such as `screens[2].`; empty for the document itself.
    private let path: String

    package init(document: JSONValue) throws(JSONError) {
        guard let object: JSONObject = document.object else {
            throw JSONError("expected a JSON object, in braces", line: 1, column: 1)
        }
        self.init(object, path: "")
    }

    private init(_ object: JSONObject, path: String) {
        self.object = object
        self.path = path
    }

    package func string(_ key: String) throws(JSONError) -> String? { try value(key, "a string", \.string) }

    package func int(_ key: String) throws(JSONError) -> Int? { try value(key, "a whole number", \.int) }

    package func bool(_ key: String) throws(JSONError) -> Bool? { try value(key, "true or false", \.bool) }

    package func strings(_ key: String) throws(JSONError) -> [String]? { try list(key, "strings", \.string) }

    package func fields(_ key: String) throws(JSONError) -> JSONFields? {
        try value(key, "an object", \.object).map { JSONFields($0, path: "\(path)\(key).") }
    }

    package func objects(_ key: String) throws(JSONError) -> [JSONFields] {
        try list(key, "objects", \.object)?.enumerated().map { JSONFields($1, path: "\(path)\(key)[\($0)].") } ?? []
    }

    package func choice<Choice: RawRepresentable<String> & CaseIterable>(_ key: String) throws(JSONError) -> Choice? {
        guard let text: String = try string(key) else { return nil }
        return try choice(key, spelled: text)
    }

    package func choice<Choice: RawRepresentable<String> & CaseIterable>(
        _ key: String, spelled text: String
    ) throws(JSONError) -> Choice {
        guard let choice: Choice = Choice(rawValue: text) else {
            let choices: String = Choice.allCases.map(\.rawValue).joined(separator: ", ")
            throw error(key, "is \(text.quoted), which is not one of \(choices)")
        }
        return choice
    }

    /// Reads a member that must be there, with one of the other methods.
    package func require<Value>(
        _ key: String, _ read: (String) throws(JSONError) -> Value?
    ) throws(JSONError) -> Value {
        guard let value: Value = try read(key) else { throw error(key, "is missing") }
        return value
    }

    package func error(_ key: String, _ problem: String) -> JSONError {
        JSONError("\((path + key).quoted) \(problem)", line: object.line, column: object.column)
    }

    private func list<Element>(
        _ key: String, _ kind: String, _ extract: (JSONValue) -> Element?
    ) throws(JSONError) -> [Element]? {
        try value(key, "an array of \(kind)") { value in
            let elements: [Element]? = value.array?.compactMap(extract)
            return elements?.count == value.array?.count ? elements : nil
        }
    }

    private func value<Value>(
        _ key: String, _ kind: String, _ extract: (JSONValue) -> Value?
    ) throws(JSONError) -> Value? {
        guard let member: JSONValue = object[key], member != .null else { return nil }
        guard let value: Value = extract(member) else { throw error(key, "must be \(kind)") }
        return value
    }
}
