/// One running function or closure.
final class Activation {
    /// What a local name stands for.
    enum Local {
        case variable(Thing)
        /// A nested function takes its captures when it is used, since it may be declared before them.
        case function(Function)
    }

    enum Exit {
        case returned(Datum)
        /// `continue` or `throw`.
        case left
    }

    let method: Method
    /// What `Self` means.
    let selfType: NamedType?
    var locals: [(name: String, local: Local)] = []
    var generics: [String: NamedType] = [:]
    var line: Int
    var exit: Exit?
    /// What `self` was when it began.
    var receiver: Thing?

    init(_ method: Method, selfType: NamedType?) {
        (self.method, self.selfType, line) = (method, selfType, method.declaration.line)
    }

    var file: SourceFile { method.file }
    var place: Place { Place(file: method.file, line: line) }

    subscript(name: String) -> Local? { locals.last { $0.name.isSpelled(name) }?.local }

    func variable(_ name: String) -> Thing? { if case .variable(let thing) = self[name] { thing } else { nil } }
}
