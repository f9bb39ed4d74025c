import FlowGraph

/// Combine and Rx subscriptions that capture their coordinator strongly and are kept in one of its own properties.
struct StoredSubscriptions {
    /// After these a stream ends by itself, and lets go of its closures.
    private static let endings: Set<String> = ["first", "take", "prefix", "single", "asSingle", "takeUntil", "timeout"]

    let type: NamedType
    let index: SymbolIndex

    var loops: [StrongLoop] {
        guard type.declaration?.kind == .class else { return [] }
        return index.methods(declaredIn: type).flatMap { method in
            var found: [StrongLoop] = []
            for statement in method.declaration.body {
                statement.forEachPart { part in
                    guard let (bag, line) = subscription(part) else { return }
                    let step = StrongLoop.Step(
                        from: .coordinator(type.name), to: .coordinator(type.name), via: "a subscription in \(bag)",
                        source: method.file.position(line))
                    found.append(StrongLoop(steps: [step]))
                }
            }
            return found
        }
    }

    /// The property that keeps it, and the line of the closure.
    private func subscription(_ expression: Expression) -> (bag: String, line: Int)? {
        guard case .call(.member(var chain?, let name), let arguments, _) = expression,
            name == "store" || name == "disposed", let bag = ownProperty(arguments.first?.value)
        else { return nil }
        var line: Int?
        while case .call(.member(let base?, let step), let written, _) = chain {
            if Self.endings.contains(step) { return nil }
            for case .closure(let closure) in written.map(\.value) where capturesSelf(closure) { line = closure.line }
            chain = base
        }
        // A stream that a call makes, such as a request, may well end. One in a property lasts.
        guard let line, case .member = chain,
            index.members(named: bag, of: type).field?.declaration.modifiers.contains(.constant) == true
                || !isReplaced(bag)
        else { return nil }
        return (bag, line)
    }

    private func ownProperty(_ expression: Expression?) -> String? {
        switch expression {
        case .name(let name), .member(.name("self"), let name):
            index.members(named: name, of: type).field == nil ? nil : name
        default: nil
        }
    }

    private func capturesSelf(_ closure: Function) -> Bool {
        closure.captures.first { $0.name == "self" }.map { !$0.isWeak } ?? closure.freeNames.contains("self")
    }

    private func isReplaced(_ bag: String) -> Bool {
        index.type(type, empties: bag)
            || index.code(of: type).containsPart { part in
                switch part {
                case .assign(let target, _, _), .call(.member(let target?, "forEach"), _, _): target.lastName == bag
                default: false
                }
            }
    }
}
