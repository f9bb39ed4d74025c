/// One running function or closure.
final class Activation {
    /// A local name.
    struct Local {
        enum Content {
            /// A variable that has been neither captured nor assigned, and so needs no place on the heap.
            case value(Datum, isWeak: Bool, line: Int)
            case variable(Thing)
            /// A nested function takes its captures when it is used, since it may be declared before them.
            case function(Function)
        }

        let name: String
        fileprivate let hash: UInt
        var content: Content

        init(_ name: String, _ content: Content) { (self.name, hash, self.content) = (name, name.quickHash, content) }
    }

    enum Exit {
        case returned(Datum)
        case jumped(Jump, label: String?)
        case threw
    }

    let method: Method
    /// What `Self` means.
    let selfType: NamedType?
    var locals: [Local] = []
    var generics: [String: NamedType] = [:]
    var line: Int
    var exit: Exit?
    /// What `self` was when it began.
    var receiver: Thing?
    var closure: Thing?

    init(_ method: Method, selfType: NamedType?) {
        (self.method, self.selfType, line) = (method, selfType, method.declaration.line)
    }

    var file: SourceFile { method.file }
    var place: CodeLine { CodeLine(file: method.file, line: line) }

    subscript(name: String) -> Local.Content? { position(of: name).map { locals[$0].content } }

    func position(of name: String) -> Int? {
        let hash = name.quickHash
        return locals.indices.last { locals[$0].hash == hash && locals[$0].name == name }
    }

    /// What the variable was last given; `nil` where there is none of that name.
    func stored(_ name: String) -> Datum? {
        switch self[name] {
        case .value(let value, _, _): value
        case .variable(let variable): variable.cells.first?.value
        case .function, nil: nil
        }
    }

    /// Ends a block.
    func keepLocals(_ count: Int) { if locals.count > count { locals.removeLast(locals.count - count) } }
}
