import Foundation

extension [UInt8] {
    /// Where `text` next occurs. `Data.range(of:)` is too slow for a whole app's source.
    package func offset(of text: String, from start: Int = 0) -> Int? {
        let needle = Array(text.utf8)
        return withUnsafeBytes { buffer in
            guard let base = buffer.baseAddress, let first = needle.first else { return nil }
            var offset = start
            let end = buffer.count - needle.count + 1
            while offset < end, let hit = memchr(base + offset, Int32(first), end - offset) {
                offset = UnsafeRawPointer(hit) - base
                if memcmp(hit, needle, needle.count) == 0 { return offset }
                offset += 1
            }
            return nil
        }
    }
}
