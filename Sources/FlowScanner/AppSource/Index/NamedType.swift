import FlowGraph
import FlowSupport

/// A type that the app declares or only uses. There is one such object for each, so identity compares them.
final class NamedType: Sendable, Hashable {
    /// A name as one file writes it.
    struct Spelling: QuickKey {
        let name: String
        let file: ObjectIdentifier

        var quickHash: UInt { name.quickHash ^ file.quickHash }
    }

    /// Its name, unless the app declares it, so that a type of the app's is never taken for its namesake in a library.
    var libraryName: String { isExternal ? name : "(own)" }

    /// What has been worked out about it so far.
    struct Memo {
        var files: [SourceFile]?
        var lineage: [NamedType]?
        var role: TypeRole?
        var reach: Reach?
        var memberOwners: [String]?
        var members: QuickTable<String, Members> = QuickTable()
        var memberReaches: QuickTable<String, Reach> = QuickTable()
        var nested: [String: NamedType?] = [:]
        var operators: QuickTable<String, [Method]> = QuickTable()
        var witnesses: [String: NamedType]?
        var meanings: QuickTable<Spelling, NamedType> = QuickTable()
        var enclosing: NamedType??
        var descendants: [NamedType]?
        var selectors: Set<String>?
        var uncalledMethods: [Method]?
        var entryMethods: [Method]?
        var classChain: [NamedType]?
        var isSwiftUIView: Bool?
        var possibleAncestors: [String]?
        var libraryNames: [String]?
        var isUIKitView: Bool?
        var isLaunchType: Bool?
        var singletons: [String]?
        var makers: [NamedType]?
        var title: String??
        var shownTexts: [String: Bool] = [:]
        var hasTitleModifier: Bool?
        var titleModifiers: [String]?
        var declaration: TypeDeclaration??
        var rewritings: [String: Rewriting] = [:]
    }

    /// With dots, where it is nested.
    let name: String
    let simpleName: String
    /// As `WordSet` has it.
    let nameHash: UInt32
    /// Where it is declared; `nil` for a type from outside the scanned folder.
    let file: SourceFile?
    let keyword: Introducer
    let isExternal: Bool
    let isNested: Bool
    let memo: Locked<Memo> = Locked(Memo())

    init(name: String, file: SourceFile?, keyword: Introducer) {
        self.name = name
        simpleName = name.afterLastDot
        nameHash = WordSet.hash(name)
        self.file = file
        self.keyword = keyword
        (isExternal, isNested) = (file == nil, name.utf8.count != simpleName.utf8.count)
    }

    /// Parses its file.
    var declaration: TypeDeclaration? {
        remembered(\.declaration) { file?.facts.types.first { $0.kind != .extension && $0.name == name } }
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
