import FlowSupport

/// What an app's files other than Swift say: its texts, and the ways into it from outside.
final class AppResources: Sendable {
    let storyboards: [Storyboard]
    /// The names of those that launch shows.
    let mainStoryboards: [String]
    let displayName: String?
    let urlSchemes: [String]
    private let domains: Lazy<[String]>
    private let tables: Lazy<StringTables>
    private let originalStoryboards: Set<String>
    private let nibs: Lazy<[Nib]>

    /// `languages` has that of each package's folder.
    init(tree: SourceTree, target: BuildTarget?, languages: [String: String], reader: ResourceReader) {
        let settings = target?.settings.nonEmpty ?? [BuildSettings()]

        @Sendable func expansions(of text: String) -> [String] {
            settings.compactMap { $0.expand(text) }.filter { !$0.isEmpty }
        }

        func names(_ texts: [String]) -> [String] { texts.map { expansions(of: $0).first ?? $0 }.uniqued() }

        let plists =
            Array((target?.generatedInfoPlists ?? [:]).values)
            + tree.infoPlists.flatMap { InfoPlist.read($0, in: settings, reader: reader) }
        let generated =
            plists.contains(where: \.hasScenes) ? [] : expansions(of: "$(INFOPLIST_KEY_UIMainStoryboardFile)")
        mainStoryboards = names(plists.compactMap(\.mainStoryboard) + generated)
        displayName =
            (plists.compactMap(\.displayName) + ["$(INFOPLIST_KEY_CFBundleDisplayName)"]).flatMap(expansions).first
        urlSchemes =
            plists.flatMap(\.urlSchemes).flatMap(expansions).uniqued().nonEmpty
            ?? Self.texts(after: /"CFBundleURLSchemes"\s*:\s*\[\s*"([\w.+-]+)"/, inManifestsOf: tree, reader: reader)
        domains = Lazy { [paths = tree.entitlements] in
            let files = paths.compactMap { reader.propertyList(Entitlements.self, at: $0) }
            return (Array((target?.generatedEntitlements ?? [:]).values) + files).flatMap(\.linkDomains)
                .flatMap(expansions).uniqued()
        }

        let regions = ["$(DEVELOPMENT_LANGUAGE)"] + plists.compactMap(\.developmentRegion)
        let language = DevelopmentLanguage(
            app: Self.texts(after: /developmentRegion:\s*"([\w-]+)"/, inManifestsOf: tree, reader: reader).first
                ?? regions.flatMap(expansions).first, packages: languages)
        tables = Lazy { [paths = tree.stringTables] in
            StringTables(paths: language.originals(among: paths), reader: reader)
        }
        let wording: @Sendable (String) -> String? = { [tables] in tables.value.text(forKey: $0, table: nil, near: nil)
        }
        nibs = Lazy { [paths = tree.nibs] in
            language.originals(among: paths).map { Nib(path: $0, reader: reader, wording: wording) }
        }
        storyboards = tree.storyboards.compactMap { path in
            reader.interface(at: path).map { StoryboardReader(document: $0.worded(by: wording), path: path).storyboard }
        }
        originalStoryboards = Set(language.originals(among: tree.storyboards))
    }

    /// Tuist's manifests are code, which is not run.
    private static func texts(
        after setting: Regex<(Substring, Substring)>, inManifestsOf tree: SourceTree, reader: ResourceReader
    ) -> [String] {
        tree.manifests.compactMap { reader.bytes(of: $0) }.flatMap {
            String(decoding: $0, as: UTF8.self).matches(of: setting).map { String($0.1) }
        }
    }

    /// The domains of the app's universal links.
    var linkDomains: [String] { domains.value }

    /// The text in the development language. With no table, `Localizable` is tried before the others.
    func text(forKey key: String, table: String?, near file: SourceFile?) -> String? {
        tables.value.text(forKey: key, table: table, near: file)
    }

    /// The text behind a generated accessor, such as `["Settings", "title"]`, whose first part may name a table.
    /// `nil` where it could be one of several.
    func text(forSymbol path: [String], near file: SourceFile?) -> String? {
        tables.value.text(forSymbol: path, near: file)
    }

    /// Whether a string table has it, as a key or as a text.
    func hasText(_ text: String) -> Bool { tables.value.hasText(text) }

    /// Whether a generator would make a type of that name, for a table or for the first part of some keys.
    func hasKeys(under group: String) -> Bool { tables.value.hasKeys(under: group) }

    /// `nil` where no storyboard or XIB names the class.
    func interface(of className: String) -> InterfaceTexts? {
        let files =
            storyboards.filter { originalStoryboards.contains($0.path) }.map(\.interfaces)
            + nibs.value.filter { $0.classes.contains(className) }.map(\.interfaces.value)
        return files.compactMap { $0[className] }.reduce(nil) { $0?.merged(with: $1) ?? $1 }
    }
}
