import FlowSupport

/// A type that the app declares or only uses. There is one such object for each, so identity compares them.
final class NamedType: Sendable, Hashable {
    /// What has been worked out about it so far.
    struct Memo {
        var lineage: [NamedType]?
        var role: TypeRole?
        var topics: WordIndex.Topics?
        var members: [String: Members] = [:]
        var nested: [String: NamedType?] = [:]
        var descendants: [NamedType]?
        var possibleAncestors: [String]?
        var isNamedForNavigation: Bool?
        var declaration: TypeDeclaration??
    }

    /// With dots, where it is nested.
    let name: String
    let simpleName: String
    /// Where it is declared; `nil` for a type from outside the scanned folder.
    let file: SourceFile?
    let keyword: Introducer
    /// Named as a view model, a presenter or the like.
    let isScreenLogic: Bool
    let memo: Locked<Memo> = Locked(Memo())

    init(name: String, file: SourceFile?, keyword: Introducer) {
        self.name = name
        simpleName = name.afterLastDot
        self.file = file
        self.keyword = keyword
        isScreenLogic =
            file != nil
            && simpleName.words.contains(where: ["model", "reactor", "presenter", "interactor", "vm"].contains)
    }

    var isExternal: Bool { file == nil }

    /// Parses its file.
    var declaration: TypeDeclaration? {
        remembered(\.declaration) { file?.facts.types.first { $0.kind != .extension && $0.name == name } }
    }

    /// Looks a result up, or works it out with no lock held, since that may involve other types.
    @inline(__always)
    func remembered<Result>(_ key: WritableKeyPath<Memo, Result?>, _ compute: () -> Result) -> Result {
        if let known: Result = memo.withLock({ $0[keyPath: key] }) { return known }
        let result: Result = compute()
        memo.withLock { $0[keyPath: key] = result }
        return result
    }

    static func == (left: NamedType, right: NamedType) -> Bool { left === right }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// A declaration together with the place from which its names are looked up.
struct Member<Declaration: Sendable>: Sendable {
    let declaration: Declaration
    let file: SourceFile
    let owner: NamedType?
}

typealias Method = Member<Function>
typealias Field = Member<Property>

/// All that one name can mean in a type, from the type itself to its farthest ancestor.
struct Members: Sendable {
    var methods: [Method] = []
    var fields: [Field] = []
    var enumCase: Method?

    var isEmpty: Bool { methods.isEmpty && fields.isEmpty && enumCase == nil }

    /// The property that runs, in preference to a protocol's requirement.
    var field: Field? {
        fields.first { $0.owner?.keyword != .protocol || $0.declaration.getter != nil } ?? fields.first
    }
}
