import FlowSupport

extension Graph {
    /// The version of graph JSON that this library writes, and the newest that it reads.
    public static let formatVersion: Int = 1

    /// The graph as JSON, which ``init(json:file:)`` reads back.
    public var json: String { jsonValue.text() }

    package var jsonValue: JSONValue {
        .object([
            "formatVersion": .int(Self.formatVersion), "name": .string(name), "summary": text(summary),
            "roots": .array(roots.map(\.json)), "coordinators": .array(coordinators.map(\.json)),
            "screens": .array(screens.map(\.json)), "transitions": .array(transitions.map(\.json)),
            "deepLinks": .array(deepLinks.map(\.json)), "references": .array(references.map(\.json)),
            "unresolved": .array(unresolved.map(\.json)),
        ])
    }
}

private func text(_ value: String?) -> JSONValue? { value.map(JSONValue.string) }

private func text(_ id: NodeID?) -> JSONValue? { text(id?.rawValue) }

private func word(_ value: (some RawRepresentable<String>)?) -> JSONValue? { text(value?.rawValue) }

private func flag(_ value: Bool) -> JSONValue? { value ? .bool(true) : nil }

extension Graph.Root {
    fileprivate var json: JSONValue {
        .object([
            "to": text(to), "kind": word(kind), "style": word(style), "trigger": text(trigger),
            "condition": text(condition), "passing": text(passing), "summary": text(summary),
            "lifetime": lifetime?.json, "source": source?.json,
        ])
    }
}

extension Graph.Coordinator {
    fileprivate var json: JSONValue {
        .object([
            "id": text(id), "name": text(name), "type": text(type), "summary": text(summary), "scope": word(scope),
            "router": text(router), "hasUnknownEntry": flag(hasUnknownEntry),
            "isStartedElsewhere": flag(isStartedElsewhere), "lifetime": lifetime?.json, "source": source?.json,
        ])
    }
}

extension Graph.Screen {
    fileprivate var json: JSONValue {
        .object([
            "id": text(id), "name": text(name), "type": text(type), "coordinator": text(coordinator),
            "role": word(role), "summary": text(summary), "reporting": word(reporting),
            "closures": closures.isEmpty ? nil : .strings(closures), "viewModel": text(viewModel),
            "image": text(image), "source": source?.json,
        ])
    }
}

extension Transition {
    fileprivate var json: JSONValue {
        .object([
            "from": text(from), "to": text(to), "kind": word(kind), "origin": word(origin), "style": word(style),
            "via": word(via), "trigger": text(trigger), "condition": text(condition), "passing": text(passing),
            "after": text(after), "summary": text(summary), "lifetime": lifetime?.json, "source": source?.json,
        ])
    }
}

extension Graph.DeepLink {
    fileprivate var json: JSONValue {
        .object(["pattern": text(pattern), "to": text(to), "summary": text(summary), "source": source?.json])
    }
}

extension Reference {
    fileprivate var json: JSONValue {
        .object([
            "from": text(from.node), "fromPart": from.part == .itself ? nil : word(from.part), "to": text(to.node),
            "toPart": to.part == .itself ? nil : word(to.part), "strength": word(strength), "via": text(via),
            "source": source?.json,
        ])
    }
}

extension Graph.Unresolved {
    fileprivate var json: JSONValue {
        .object(["message": text(message), "coordinator": text(coordinator), "source": source?.json])
    }
}

extension Lifetime {
    fileprivate var json: JSONValue {
        let missed: [JSONValue] = keptAfter.map { .object(["event": text($0.event), "source": $0.source?.json]) }
        return .object([
            "owner": word(owner), "releasedOn": .strings(Exit.allCases.filter(releasedOn.contains).map(\.rawValue)),
            "keptAfter": missed.isEmpty ? nil : .array(missed), "source": source?.json,
        ])
    }
}

extension SourcePosition {
    fileprivate var json: JSONValue {
        .object(["file": text(file), "line": .int(line), "column": column.map(JSONValue.int)])
    }
}
