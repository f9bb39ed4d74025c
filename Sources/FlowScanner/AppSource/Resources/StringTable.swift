import FlowSupport

/// One `.strings` or `.xcstrings` file, read when a text is first looked for in it.
struct StringTable: Sendable {
    static let defaultName: String = "Localizable"

    let name: String
    private let folders: [String]
    private let texts: Lazy<[String: String]>
    private let translations: Lazy<Set<String>>
    private let symbols: Lazy<[String: Set<String>]>
    private let groups: Lazy<Set<String>>

    init(path: String, reader: ResourceReader) {
        let parts = FilePath.components(of: path)
        name = parts.last?.beforeLastDot ?? path
        folders = parts.dropLast()
        let texts = Lazy {
            path.hasSuffix(".xcstrings")
                ? reader.json(StringCatalog.self, at: path)?.texts ?? [:]
                : reader.propertyList([String: String].self, at: path) ?? [:]
        }
        self.texts = texts
        translations = Lazy { Set(texts.value.values) }
        symbols = Lazy { texts.value.reduce(into: [:]) { $0[Self.symbol(for: $1.key), default: []].insert($1.value) } }
        groups = Lazy { [name] in
            Set(([name] + texts.value.keys).map { Self.symbol(for: String($0.prefix { $0 != "." })) })
        }
    }

    /// What is left of a key in every generator's name for it.
    static func symbol(for key: String) -> String {
        String(key.lowercased().unicodeScalars.filter { $0.properties.isAlphabetic || ("0"..."9").contains($0) })
    }

    func text(forKey key: String) -> String? { texts.value[key] }

    func texts(forSymbol symbol: String) -> Set<String> { symbols.value[symbol] ?? [] }

    func hasText(_ text: String) -> Bool { texts.value[text] != nil || translations.value.contains(text) }

    func hasKeys(under symbol: String) -> Bool { groups.value.contains(symbol) }

    /// How many leading folders it shares with a file.
    func closeness(to file: SourceFile?) -> Int { zip(folders, file?.folders ?? []).prefix { $0 == $1 }.count }
}
