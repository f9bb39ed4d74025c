import FlowGraph
import FlowSupport

/// A type that the app declares or only uses. There is one such object for each, so identity compares them.
final class NamedType: Sendable, Hashable {
    /// A name as one file writes it.
    struct Spelling: Hashable {
        let name: String
        let file: ObjectIdentifier
    }

    /// What has been worked out about it so far.
    struct Memo {
        var files: [SourceFile]?
        var lineage: [NamedType]?
        var role: TypeRole?
        var reach: Reach?
        var memberOwners: [String]?
        var members: [String: Members] = [:]
        var nested: [String: NamedType?] = [:]
        var meanings: [Spelling: NamedType] = [:]
        var descendants: [NamedType]?
        var uncalledMethods: [Method]?
        var classChain: [NamedType]?
        var isSwiftUIView: Bool?
        var possibleAncestors: [String]?
        var isUIKitView: Bool?
        var declaration: TypeDeclaration??
    }

    /// With dots, where it is nested.
    let name: String
    let simpleName: String
    /// As `WordSet` has it.
    let nameHash: UInt32
    /// Where it is declared; `nil` for a type from outside the scanned folder.
    let file: SourceFile?
    let keyword: Introducer
    let isViewModel: Bool
    let memo: Locked<Memo> = Locked(Memo())

    init(name: String, file: SourceFile?, keyword: Introducer) {
        self.name = name
        simpleName = name.afterLastDot
        nameHash = WordSet.hash(name)
        self.file = file
        self.keyword = keyword
        isViewModel = Array(simpleName.utf8).offset(of: "ViewModel") != nil
    }

    var isExternal: Bool { file == nil }

    /// Parses its file.
    var declaration: TypeDeclaration? {
        remembered(\.declaration) { file?.facts.types.first { $0.kind != .extension && $0.name == name } }
    }

    /// A struct, or a class that can be an element of a navigation path. Made with an enum case, it stands for that.
    var boxesRoutes: Bool {
        declaration.map { $0.kind == .struct || $0.kind == .class && $0.inherited.contains { $0.name == "Hashable" } }
            ?? false
    }

    var isObservable: Bool { declaration?.attributes.contains { $0 == "Observable" || $0 == "Perceptible" } ?? false }

    var position: SourcePosition? { file?.position(declaration?.line ?? 1) }

    /// Looks a result up, or works it out with no lock held, since that may involve other types.
    @inline(__always)
    func remembered<Result>(_ key: WritableKeyPath<Memo, Result?>, _ compute: () -> Result) -> Result {
        if let known = memo.withLock({ $0[keyPath: key] }) { return known }
        let result = compute()
        memo.withLock { $0[keyPath: key] = result }
        return result
    }

    static func == (left: NamedType, right: NamedType) -> Bool { left === right }

    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
