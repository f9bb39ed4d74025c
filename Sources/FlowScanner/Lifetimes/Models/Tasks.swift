/// Swift's tasks. One that waits in a loop with no end keeps all that its running functions have at hand.
struct Tasks {
    static let keptCell: String = "its variables"

    let runner: Runner

    /// Subjects are seldom completed, and a stream ends only where its source says `finish`.
    static func isEndless(_ stream: NamedType, from file: SourceFile?) -> Bool {
        guard stream.isExternal else { return false }
        if ["PassthroughSubject", "CurrentValueSubject"].contains(stream.name) { return true }
        guard ["AsyncStream", "AsyncThrowingStream"].contains(stream.name), let words = file?.words else {
            return false
        }
        return words.mentions("yield") && !words.mentions("finish")
    }

    /// `while true`, or `while !Task.isCancelled`.
    static func isEndless(_ loop: Loop) -> Bool {
        loop.conditions.allSatisfy { condition in
            switch condition.value {
            case .boolean(true): true
            case .operation(.not, let operands): operands.first?.lastName == "isCancelled"
            default: false
            }
        }
    }

    /// Notes that the running code goes round this loop for good, unless its body can leave it.
    func wait(in loop: Loop) {
        guard let first = runner.stack.first, let start = first.closure, start.marks.contains(.task),
            !loop.body.containsPart(where: { Self.leaves(loop, $0) }),
            !runner.stack.contains(where: { $0.selfType.map(isCancelling) == true })
        else { return }
        let task = runner.memory.make(.variable, runner.index.unknownType, at: start.origin, by: nil, marks: [])
        runner.memory.set(Self.keptCell, of: task, to: Datum(runner.stack.flatMap(kept)), .strong, at: runner.place)
        runner.memory.add(task, to: .tasks)
    }

    func isCancelling(_ type: NamedType) -> Bool { runner.clearings.type(type, calls: "cancel") }

    private static func leaves(_ loop: Loop, _ part: Expression) -> Bool {
        switch part {
        case .result, .raise: true
        case .jump(.break, let label): label == nil || label == loop.label
        default: false
        }
    }

    private func kept(by frame: Activation) -> [Thing] {
        // Unlike other closures that escape, a task's may leave `self` unnamed.
        let unusedSelf = frame.closure.flatMap { closure -> Thing? in
            let usesMember = runner.freeNames(of: frame.method.declaration).contains {
                $0 == "self" || frame[$0] == nil && runner.ownerOfMember($0, in: frame)?.thing != nil
            }
            return usesMember ? nil : closure["self"]?.thing
        }
        return frame.locals.flatMap { local -> [Thing] in
            switch local.content {
            case .value(let value, let isWeak, _): isWeak ? [] : value.things
            case .variable(let variable): variable === unusedSelf ? [] : [variable]
            case .function: []
            }
        }
    }
}
