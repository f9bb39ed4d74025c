import FlowSupport

/// Gives the facts of one file part by part, from the cache or else from the parser.
final class FactReader: Sendable {
    /// What went wrong in the parts that were read.
    struct Problems {
        var flaws: Flaws = Flaws()
        /// The size of a part on which the parser took too long. No more of the file is parsed after that.
        var bytesGivenUp: Int?
    }

    let bytes: [UInt8]
    let problems: Locked<Problems> = Locked(Problems())
    private let cache: FactCache
    private let isAhead: Bool

    init(_ bytes: [UInt8], cache: FactCache, isAhead: Bool = false) {
        (self.bytes, self.cache, self.isAhead) = (bytes, cache, isAhead)
    }

    /// Fills the cache, through a reader whose problems nobody hears of. So it changes no result.
    func readAhead(withBodies: Bool) {
        let facts = FactReader(bytes, cache: cache, isAhead: true).declarations()
        for type in facts.types where withBodies { _ = type.code }
    }

    func declarations() -> FileFacts {
        facts(of: bytes, key: ContentHash(bytes), linesBefore: 0, Lowering.facts(ofFile:))
    }

    /// A body is cached by its own content, so an edit elsewhere in the file leaves it there.
    func statements(in range: Range<Int>, linesBefore: Int) -> [Expression] {
        let body = Array(bytes[range.clamped(to: bytes.indices)])
        // No text has this byte, so a body and a whole file never share a key.
        let key = ContentHash(body + [0xFF])
        return facts(of: body, key: key, linesBefore: linesBefore, Lowering.facts(ofBody:)).functions.first?.body ?? []
    }

    private func facts(
        of part: [UInt8], key: ContentHash, linesBefore: Int, _ lower: @escaping @Sendable ([UInt8]) -> FileFacts
    ) -> FileFacts {
        func unpacked(_ packed: ArraySlice<UInt8>?) -> FileFacts? {
            guard var unpacker = packed.map({ Unpacker($0, linesBefore: linesBefore, reader: self) }) else {
                return nil
            }
            return try? FileFacts.unpack(from: &unpacker)
        }
        let facts = unpacked(cache[key]) ?? unpacked(parse(part, key: key, lower)) ?? FileFacts()
        if !isAhead { cache.noteUse(of: key) }
        if facts.flaws != Flaws() { problems.withLock { $0.flaws.add(facts.flaws) } }
        return facts
    }

    private func parse(_ part: [UInt8], key: ContentHash, _ lower: @escaping @Sendable ([UInt8]) -> FileFacts)
        -> ArraySlice<UInt8>?
    {
        guard problems.withLock({ $0.bytesGivenUp }) == nil else { return nil }
        guard let facts = ParsingTime.bounding(part, lower) else {
            problems.withLock { $0.bytesGivenUp = part.count }
            return nil
        }
        var packer = Packer()
        packer.add(facts)
        cache.add(packer.bytes, for: key)
        return packer.bytes[...]
    }
}
