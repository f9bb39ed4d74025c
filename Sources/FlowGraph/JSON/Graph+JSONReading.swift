import FlowSupport

extension Graph {
    /// Reads graph JSON. Keys that it does not know are ignored.
    ///
    /// - Parameters:
    ///   - json: The text, as UTF-8.
    ///   - file: What errors call the input.
    public init(json: [UInt8], file: String = "graph.json") throws(FlowError) {
        let document: JSONFields
        do throws(JSONError) {
            document = try JSONFields(document: JSONValue(parsing: json))
            try Self.checkVersion(of: document)
            try Self.checkLists(of: document)
            try self.init(document)
        } catch {
            throw FlowError([Finding(error, rule: "invalid-json", file: file)])
        }
        let findings: [Finding] = defects.map { defect in
            let fact: JSONObject = document.object[defect.list]?.array?[defect.index].object ?? document.object
            let message: String = "\(defect.list)[\(defect.index)]: \(defect.problem)"
            return Finding(JSONError(message, line: fact.line, column: fact.column), rule: "invalid-graph", file: file)
        }
        guard findings.isEmpty else { throw FlowError(findings) }
        if roots.isEmpty { roots = coordinators.prefix(1).map { Root(to: $0.id) } }
    }

    private static func checkVersion(of document: JSONFields) throws(JSONError) {
        let key: String = "formatVersion"
        guard let version: Int = try document.int(key) else {
            throw document.error(key, "is missing, so this is not a graph that Flowmap wrote")
        }
        guard version != formatVersion else { return }
        let advice: String = version > formatVersion ? "; update Flowmap to read this newer file" : ""
        throw document.error(key, "is \(version), but this version of Flowmap reads \(formatVersion)\(advice)")
    }

    /// Unknown keys are left for later versions, but a misspelt list would silently lose all its facts.
    private static func checkLists(of document: JSONFields) throws(JSONError) {
        let absent: [String] = ["roots", "screens", "transitions", "deepLinks", "references"].filter {
            document.object[$0] == nil
        }
        for (key, value) in document.object.members where value.array != nil {
            let hint: String = Suggestion.hint(for: key, among: absent)
            if !hint.isEmpty { throw document.error(key, "is not a known key\(hint)") }
        }
    }

    private init(_ json: JSONFields) throws(JSONError) {
        try self.init(
            name: json.require("name", json.string), summary: json.string("summary"),
            roots: json.objects("roots").map(Root.init),
            coordinators: json.objects("coordinators").map(Coordinator.init),
            screens: json.objects("screens").map(Screen.init),
            transitions: json.objects("transitions").map(Transition.init),
            deepLinks: json.objects("deepLinks").map(DeepLink.init),
            references: json.objects("references").map(Reference.init),
            unresolved: json.objects("unresolved").map(Unresolved.init))
        guard !coordinators.isEmpty else { throw json.error("coordinators", "must list at least one coordinator") }
    }
}

extension Finding {
    package init(_ error: JSONError, rule: String, file: String) {
        self.init(
            rule: rule, severity: .error, message: error.message,
            source: SourcePosition(file: file, line: error.line, column: error.column))
    }
}

extension JSONFields {
    fileprivate func id(_ key: String) throws(JSONError) -> NodeID? { try string(key).map { NodeID($0) } }

    fileprivate func source() throws(JSONError) -> SourcePosition? {
        guard let json: JSONFields = try fields("source") else { return nil }
        return try SourcePosition(
            file: json.require("file", json.string), line: json.require("line", json.ordinal),
            column: json.ordinal("column"))
    }

    private func ordinal(_ key: String) throws(JSONError) -> Int? {
        guard let number: Int = try int(key) else { return nil }
        guard (0...Int(Int32.max)).contains(number) else { throw error(key, "is out of range") }
        return number
    }

    fileprivate func lifetime() throws(JSONError) -> Lifetime? {
        guard let json: JSONFields = try fields("lifetime") else { return nil }
        var lifetime: Lifetime = try Lifetime(owner: json.require("owner", json.choice), source: json.source())
        if let exits: [String] = try json.strings("releasedOn") {
            lifetime.releasedOn = []
            for exit in exits { lifetime.releasedOn.insert(try json.choice("releasedOn", spelled: exit)) }
        }
        for missed in try json.objects("keptAfter") {
            try lifetime.keptAfter.append(
                Lifetime.MissedRelease(event: missed.require("event", missed.string), source: missed.source()))
        }
        return lifetime
    }
}

extension Graph.Root {
    fileprivate init(_ json: JSONFields) throws(JSONError) {
        try self.init(
            to: json.require("to", json.id), kind: json.require("kind", json.choice), style: json.choice("style"),
            trigger: json.string("trigger"), condition: json.string("condition"), passing: json.string("passing"),
            summary: json.string("summary"), lifetime: json.lifetime(), source: json.source())
    }
}

extension Graph.Coordinator {
    fileprivate init(_ json: JSONFields) throws(JSONError) {
        try self.init(
            id: json.require("id", json.id), name: json.require("name", json.string), type: json.string("type"),
            summary: json.string("summary"), scope: json.choice("scope"), router: json.string("router"),
            hasUnknownEntry: json.bool("hasUnknownEntry") ?? false,
            isStartedElsewhere: json.bool("isStartedElsewhere") ?? false, lifetime: json.lifetime(),
            source: json.source())
    }
}

extension Graph.Screen {
    fileprivate init(_ json: JSONFields) throws(JSONError) {
        try self.init(
            id: json.require("id", json.id), name: json.require("name", json.string), type: json.string("type"),
            coordinator: json.require("coordinator", json.id), role: json.choice("role") ?? .page,
            summary: json.string("summary"), reporting: json.choice("reporting"),
            closures: json.strings("closures") ?? [],
            viewModel: json.string("viewModel"), image: json.string("image"), source: json.source())
    }
}

extension Transition {
    fileprivate init(_ json: JSONFields) throws(JSONError) {
        try self.init(
            from: json.require("from", json.id), to: json.id("to"), kind: json.require("kind", json.choice),
            origin: json.choice("origin") ?? .screen, style: json.choice("style"), via: json.choice("via"),
            trigger: json.string("trigger"), condition: json.string("condition"), passing: json.string("passing"),
            after: json.id("after"), summary: json.string("summary"), lifetime: json.lifetime(), source: json.source())
    }
}

extension Graph.DeepLink {
    fileprivate init(_ json: JSONFields) throws(JSONError) {
        try self.init(
            pattern: json.require("pattern", json.string), to: json.require("to", json.id),
            summary: json.string("summary"),
            source: json.source())
    }
}

extension Reference {
    fileprivate init(_ json: JSONFields) throws(JSONError) {
        try self.init(
            from: Holder(node: json.require("from", json.id), part: json.choice("fromPart") ?? .itself),
            to: Holder(node: json.require("to", json.id), part: json.choice("toPart") ?? .itself),
            strength: json.require("strength", json.choice), via: json.string("via"), source: json.source())
    }
}

extension Graph.Unresolved {
    fileprivate init(_ json: JSONFields) throws(JSONError) {
        try self.init(
            message: json.require("message", json.string), coordinator: json.id("coordinator"), source: json.source())
    }
}
