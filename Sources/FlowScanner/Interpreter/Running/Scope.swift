/// One run of a function, which says what `self` and the names of types mean.
final class Frame {
    let receiver: Atom?
    let owner: NamedType?
    let file: SourceFile
    /// Generic parameters: the type that each is bound to, or else its constraint.
    var generics: [String: NamedType] = [:]
    /// `self` is a variable, as in a mutating method of an enum or of a collection.
    var hasVariableSelf: Bool = false

    init(receiver: Atom?, owner: NamedType?, file: SourceFile) {
        self.receiver = receiver
        self.owner = owner
        self.file = file
    }

    convenience init(of member: Member<some Sendable>, receiver: Atom? = nil) {
        self.init(receiver: receiver, owner: member.owner, file: member.file)
    }
}

/// The local variables of one block.
final class Scope: Identified {
    struct Variable {
        enum Storage {
            case constant(Value)
            case cell(Cell, isMutable: Bool)
            /// An `inout` parameter, with what it was at first.
            case alias(Location, Value)
        }

        let name: String
        var storage: Storage
        var type: TypeReference?
        /// What it was given. There is no scope where that is the variable's own.
        var written: (expression: Expression, scope: Scope?)?

        /// All that it has been seen to hold.
        var value: Value {
            switch storage {
            case .constant(let value), .alias(_, let value): value
            case .cell(let cell, _): cell.all
            }
        }

        var isConstant: Bool { if case .constant = storage { true } else { false } }
    }

    let frame: Frame
    let parent: Scope?
    var variables: [Variable] = []

    init(frame: Frame, parent: Scope? = nil) {
        self.frame = frame
        self.parent = parent
    }

    func nested() -> Scope { Scope(frame: frame, parent: self) }

    func declare(_ name: String, _ value: Value, type: TypeReference? = nil, written: Written? = nil) {
        variables.append(
            Variable(
                name: name, storage: .constant(value), type: type, written: written.map { ($0.expression, $0.scope) }))
    }

    func find(_ name: String) -> (scope: Scope, index: Int)? {
        if let index = variables.lastIndex(where: { $0.name.isSpelled(name) }) { return (self, index) }
        return parent?.find(name)
    }

    subscript(name: String) -> Value? { find(name).map { $0.scope.variables[$0.index].value } }
}
