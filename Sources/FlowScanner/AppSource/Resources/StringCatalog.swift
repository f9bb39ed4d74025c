/// The texts of an `.xcstrings` file in its source language. No translation is decoded.
struct StringCatalog: Decodable {
    private(set) var texts: [String: String] = [:]

    init(from decoder: any Decoder) throws {
        let catalog = try decoder.container(keyedBy: AnyKey.self)
        let language = try catalog.decode(String.self, forKey: "sourceLanguage")
        guard let strings = catalog.dictionary("strings") else { return }
        for key in strings.allKeys.map(\.stringValue) {
            texts[key] =
                strings.dictionary(key)?.dictionary("localizations")?.dictionary(language).flatMap(Self.text) ?? key
        }
    }

    /// Of a text that varies, the one for a phone and for many.
    private static func text(of entry: KeyedDecodingContainer<AnyKey>) -> String? {
        if let unit = entry.dictionary("stringUnit") { return unit["value"].flatMap { $0.isEmpty ? nil : $0 } }
        let variations = entry.dictionary("variations")
        let forms = variations?.dictionary("device") ?? variations?.dictionary("plural")
        return (forms?.dictionary("iphone") ?? forms?.dictionary("other")).flatMap(text)
    }
}
