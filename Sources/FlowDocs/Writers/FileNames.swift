import FlowSupport

/// Turns users' names into file names that are safe, and distinct on a disk that ignores case and accents.
enum FileNames {
    private static let longestSlug: Int = 48

    /// Names that a web server, MkDocs or Windows gives a meaning of its own.
    static let reserved: Set<String> = Set(
        ["index", "readme", "con", "prn", "aux", "nul"] + (0...9).flatMap { ["com\($0)", "lpt\($0)"] })

    /// Lower-case ASCII letters and digits, with one hyphen between words. Empty where the name has neither.
    static func slug(_ name: String) -> String {
        var bytes: [UInt8] = []
        var endsWord = false
        var followsLowercase = false
        // By character, so that an accent gives the same result composed or decomposed.
        for character in name where bytes.count < longestSlug {
            guard let byte = character.asciiValue, character.isLetter || character.isNumber else {
                endsWord = true
                continue
            }
            if !bytes.isEmpty && (endsWord || followsLowercase && character.isUppercase) {
                bytes.append(UInt8(ascii: "-"))
            }
            bytes.append(character.isUppercase ? byte + 32 : byte)
            followsLowercase = character.isLowercase
            endsWord = false
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// A stem for each item. All that would share one get a suffix made from their identity, so that no stem depends
    /// on the order of the items.
    static func stems(for items: [(name: String, identity: String)], isTaken: (String) -> Bool = { _ in false })
        -> [String]
    {
        let slugs = items.map { slug($0.name) }
        var uses: [String: Int] = [:]
        for slug in slugs { uses[slug, default: 0] += 1 }
        var given = Set(slugs)
        return zip(items, slugs).map { item, slug in
            if !slug.isEmpty && uses[slug] == 1 && !isTaken(slug) { return slug }
            var seed = item.identity
            while true {
                let stem = "\(slug.isEmpty ? "x" : slug)-\(ContentHash(seed).description.suffix(6))"
                if !isTaken(stem) && given.insert(stem).inserted { return stem }
                seed += "+"
            }
        }
    }
}
