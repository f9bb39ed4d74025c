/// Looks texts up in all the string tables of an app.
struct StringTables: Sendable {
    private let tables: [StringTable]

    init(paths: [String], reader: ResourceReader) { tables = paths.map { StringTable(path: $0, reader: reader) } }

    func text(forKey key: String, table name: String?, near file: SourceFile?) -> String? {
        let wanted = name ?? StringTable.defaultName
        let named = Self.tiers(of: tables.filter { $0.name == wanted }, near: file)
        let others = name == nil ? Self.tiers(of: tables.filter { $0.name != wanted }, near: file) : []
        for table in (named + others).joined() {
            if let text = table.text(forKey: key) { return text }
        }
        return nil
    }

    func text(forSymbol path: [String], near file: SourceFile?) -> String? {
        let parts = path.map(StringTable.symbol)
        let named = tables.filter { StringTable.symbol(for: $0.name) == parts.first }
        let texts =
            Self.texts(forSymbol: parts.dropFirst().joined(), in: named, near: file)
            ?? Self.texts(forSymbol: parts.joined(), in: tables, near: file)
        return texts?.count == 1 ? texts?.first : nil
    }

    func hasText(_ text: String) -> Bool { tables.contains { $0.hasText(text) } }

    func hasKeys(under group: String) -> Bool {
        let symbol = StringTable.symbol(for: group)
        return tables.contains { $0.hasKeys(under: symbol) }
    }

    /// Each module has accessors of its own, so only the nearest tables with a match count.
    private static func texts(forSymbol symbol: String, in tables: [StringTable], near file: SourceFile?)
        -> Set<String>?
    {
        guard !symbol.isEmpty else { return nil }
        for tier in tiers(of: tables, near: file) {
            let texts = Set(tier.flatMap { $0.texts(forSymbol: symbol) })
            if !texts.isEmpty { return texts }
        }
        return nil
    }

    /// Those that are equally near, the nearest first.
    private static func tiers(of tables: [StringTable], near file: SourceFile?) -> [[StringTable]] {
        Dictionary(grouping: tables) { $0.closeness(to: file) }.sorted { $0.key > $1.key }.map(\.value)
    }
}
