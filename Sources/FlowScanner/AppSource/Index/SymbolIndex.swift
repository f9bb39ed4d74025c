import FlowSupport

/// Finds what a name means, and parses only the files that can say.
final class SymbolIndex: Sendable {
    typealias Listing = (file: SourceFile, heading: WordIndex.Heading)

    private static let systemModules: Set<String?> = ["Swift", "Foundation", "SwiftUI", "UIKit", "Combine"]

    let files: [SourceFile]
    let resources: AppResources
    let storyboards: [Storyboard]
    /// The names of those that launch shows.
    let mainStoryboards: [String]
    /// Classes that the app declares in Objective-C.
    let objectiveCClasses: Set<String>
    /// The classes that a launch written in Objective-C makes.
    let objectiveCLaunch: Lazy<[String]>
    /// The app that the user picked, where no project has settled which files are its own.
    let appName: String?
    /// The types that the user wants to start from.
    let launchNames: [String]
    /// Declarations and extensions, by the type's last name.
    let listings: [String: [Listing]]
    /// Of those, the declarations outside any type.
    let topLevelListings: [String: [Listing]]
    /// For each name, the headings in which it follows another.
    let heirs: [String: [Listing]]
    /// The type of an object that nothing is known of.
    let unknownType: NamedType = NamedType(name: "", file: nil, keyword: .type)
    let references: References
    let operatorFiles: [SourceFile]
    let uses: TypeUses
    let knownAncestors: Locked<QuickTable<String, [String]>> = Locked(QuickTable())
    let knownShownNames: Locked<[String: Set<String>]> = Locked([:])
    let knownNavigatingViews: Locked<[NamedType]?> = Locked(nil)
    /// Those of the files that iOS starts an app by.
    let appFolders: Set<[String]>
    private let globalFiles: QuickTable<String, [SourceFile]>
    /// The names of the app's types that begin with no capital.
    private let plainTypeNames: QuickSet<String>
    private let mentions: Locked<[UInt32: [SourceFile]]> = Locked([:])
    private let types: Locked<QuickTable<String, [NamedType]>> = Locked(QuickTable())

    init(
        files: [SourceFile], resources: AppResources, objectiveCClasses: Set<String>, vocabularies: [Vocabulary],
        appName: String?, launchNames: [String], objectiveCLaunch: Lazy<[String]> = Lazy { [] }
    ) {
        (self.appName, self.launchNames, self.objectiveCLaunch) = (appName, launchNames, objectiveCLaunch)
        self.files = files
        appFolders = Set(files.filter(\.isMain).map(\.folders))
        operatorFiles = files.filter(\.words.declaresOperators)
        self.resources = resources
        (storyboards, mainStoryboards) = (resources.storyboards, resources.mainStoryboards)
        self.objectiveCClasses = objectiveCClasses
        var listings: [String: [Listing]] = [:]
        var heirs: [String: [Listing]] = [:]
        var globalFiles = QuickTable<String, [SourceFile]>()
        for file in files {
            for heading in file.words.headings {
                listings[heading.name, default: []].append((file, heading))
                for word in heading.following { heirs[word, default: []].append((file, heading)) }
            }
            for name in file.words.globals where globalFiles[name]?.last !== file {
                globalFiles[name, default: []].append(file)
            }
        }
        (self.listings, self.heirs, self.globalFiles) = (listings, heirs, globalFiles)
        plainTypeNames = QuickSet(
            listings.filter { !$0.key.looksLikeType && $0.value.contains { $0.heading.keyword != .extension } }.keys)
        topLevelListings = listings.compactMapValues {
            $0.filter { $0.heading.keyword != .extension && !$0.heading.isNested }.nonEmpty
        }
        uses = TypeUses(files: files, outside: storyboards.flatMap(\.scenes).compactMap(\.customClass))
        let used = vocabularies.filter { $0.sign.map { word in files.contains { $0.words.mentions(word) } } ?? true }
        references = References(files: files, seeds: Self.seeds(from: used, listings: listings, heirs: heirs))
    }

    /// Types and their memos refer to each other.
    deinit {
        for type in types.withLock({ $0.values.joined() }) + [unknownType] {
            type.memo.withLock { $0 = NamedType.Memo() }
        }
    }

    func type(named name: String, in file: SourceFile?, keyword: Introducer = .type) -> NamedType {
        types.withLock { types in
            if let known = types[name]?.first(where: { $0.file === file }) { return known }
            let type = NamedType(name: name, file: file, keyword: keyword)
            types[name, default: []].append(type)
            return type
        }
    }

    /// The files that have the word.
    func files(mentioning word: String) -> [SourceFile] {
        let hash = WordSet.hash(word)
        if let known = mentions.withLock({ $0[hash] }) { return known }
        let found = files.filter { $0.words.mentions(hash: hash) }
        mentions.withLock { $0[hash] = found }
        return found
    }

    /// Whether any file names the module.
    func isImported(_ module: String) -> Bool { !files(mentioning: module).isEmpty }

    /// Whether a name in code is a type's. One from outside is known by its capital alone.
    func namesType(_ name: String) -> Bool {
        name.looksLikeType || plainTypeNames.contains(name)
    }

    func external(_ name: String) -> NamedType { name.isEmpty ? unknownType : type(named: name, in: nil) }

    /// What a type's name, with or without dots, means inside `owner`. Aliases are not yet followed.
    func lookUp(_ name: String, from owner: NamedType?, in file: SourceFile, inheriting: Bool = true) -> NamedType {
        if let qualifier = name.beforeLastDot {
            let outer = unaliased(lookUp(qualifier, from: owner, in: file, inheriting: inheriting))
            let last = name.afterLastDot
            // An unknown qualifier is a module.
            return nested(last, in: outer, inheriting: inheriting)
                ?? (outer.isExternal
                    ? topLevel(last, inModule: outer.name, near: file) ?? external(last)
                    : external("\(outer.name).\(last)"))
        }
        var scope = owner
        while let outer = scope, listings[name] != nil {
            if let found = nested(name, in: outer, inheriting: inheriting) { return found }
            scope = enclosing(outer)
        }
        return topLevel(name, near: file) ?? external(name)
    }

    /// The type that a name stands for inside `owner`, with aliases followed.
    func meaning(of name: String, from owner: NamedType?, in file: SourceFile) -> NamedType {
        let (home, spelling) = (owner ?? unknownType, NamedType.Spelling(name: name, file: ObjectIdentifier(file)))
        if let known = home.memo.withLock({ $0.meanings[spelling] }) { return known }
        let type = unaliased(lookUp(name, from: owner, in: file))
        home.memo.withLock { $0.meanings.insert(type, for: spelling) }
        return type
    }

    func topLevel(_ name: String, inModule module: String? = nil, near file: SourceFile?) -> NamedType? {
        guard var declared = topLevelListings[name], !Self.systemModules.contains(module) else { return nil }
        if declared.count > 1 && appFolders.count > 1 {
            // No other code can import an app, such as a module's demo.
            declared =
                declared.filter { listing in
                    appFolders.allSatisfy {
                        !listing.file.folders.starts(with: $0) || file?.folders.starts(with: $0) == true
                    }
                }.nonEmpty ?? declared
        }
        if let module { declared = declared.filter { $0.file.folders.contains(module) }.nonEmpty ?? declared }
        let closeness = declared.count == 1 ? [0] : declared.map { file?.closeness(to: $0.file) ?? 0 }
        let nearest = closeness.max().flatMap(closeness.firstIndex).map { declared[$0] }
        return nearest.map { type(named: name, in: $0.file, keyword: $0.heading.keyword) }
    }

    func nested(_ name: String, in outer: NamedType, inheriting: Bool = true) -> NamedType? {
        guard listings[name]?.contains(where: { $0.heading.isNested && $0.heading.keyword != .extension }) == true
        else { return nil }
        return (inheriting ? lineage(of: outer) : [outer]).firstResult { self.declared(name, within: $0) }
    }

    func enclosing(_ type: NamedType) -> NamedType? {
        guard type.isNested, let file = type.file else { return nil }
        return type.remembered(\.enclosing) {
            type.name.beforeLastDot.map { lookUp($0, from: nil, in: file, inheriting: false) }
        }
    }

    /// The type that an alias stands for; an alias of a closure, tuple or composition stays as it is.
    func unaliased(_ type: NamedType) -> NamedType {
        var current = type
        for _ in 0..<8 {
            guard current.keyword == .alias, let file = current.file,
                let target = current.declaration?.inherited.first, target.form == .named
            else { break }
            // `typealias A = A.B` must not look `A` up again.
            let isCircular = target.name.utf8.split(separator: UInt8(ascii: ".")).contains {
                $0.elementsEqual(current.simpleName.utf8)
            }
            let root = topLevel(String(target.name.prefix { $0 != "." }), near: file)
            current =
                isCircular || (root?.keyword == .alias && target.name.contains("."))
                ? topLevel(target.simpleName, near: file).flatMap { $0 === current ? nil : $0 }
                    ?? external(target.simpleName)
                : lookUp(target.name, from: enclosing(current), in: file, inheriting: false)
        }
        return current
    }

    /// The types that a listing declares or extends.
    func types(of listing: Listing) -> [NamedType] {
        let heading = listing.heading
        guard heading.isNested else {
            return heading.keyword == .extension
                ? [topLevel(heading.name, near: listing.file) ?? external(heading.name)]
                : [type(named: heading.name, in: listing.file, keyword: heading.keyword)]
        }
        return listing.file.qualifiedNames(of: heading).map {
            lookUp($0, from: nil, in: listing.file, inheriting: false)
        }
    }

    /// Functions and variables outside any type.
    func globals(named name: String, near file: SourceFile) -> Members {
        guard let candidates = globalFiles[name] else { return .none }
        var (methods, fields): ([Method], [Field]) = ([], [])
        for home in candidates.contains(where: { $0 === file }) ? [file] : candidates {
            let isVisible: (Modifiers) -> Bool = { home === file || !$0.contains(.private) }
            methods += home.facts.functions.filter { $0.name == name && isVisible($0.modifiers) }
                .map { Method(declaration: $0, file: home, owner: nil) }
            fields += home.facts.variables.filter { $0.name == name && isVisible($0.modifiers) }
                .map { Field(declaration: $0, file: home, owner: nil) }
        }
        return Members(methods: methods, fields: fields)
    }

    private func declared(_ name: String, within outer: NamedType) -> NamedType? {
        if let known = outer.memo.withLock({ $0.nested[name] }) { return known }
        let qualified = "\(outer.name).\(name)"
        let homes = files(of: outer)
        let listing = listings[name]?.first { listing in
            listing.heading.isNested && listing.heading.keyword != .extension && homes.contains { $0 === listing.file }
                && listing.file.qualifiedNames(of: listing.heading).contains(qualified)
        }
        let found = listing.map { type(named: qualified, in: $0.file, keyword: $0.heading.keyword) }
        outer.memo.withLock { $0.nested[name] = .some(found) }
        return found
    }
}
