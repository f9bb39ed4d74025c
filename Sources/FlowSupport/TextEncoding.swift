/// Text files as editors save them.
package enum TextEncoding {
    /// Drops a byte-order mark, and converts the UTF-16 that one announces.
    package static func utf8(from bytes: [UInt8]) -> [UInt8] {
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return Array(bytes.dropFirst(3)) }
        let isLittleEndian: Bool = bytes.starts(with: [0xFF, 0xFE])
        guard isLittleEndian || bytes.starts(with: [0xFE, 0xFF]) else { return bytes }
        let units: [UInt16] = stride(from: 2, to: bytes.count - 1, by: 2).map { offset in
            let unit: UInt16 = UInt16(bytes[offset]) << 8 | UInt16(bytes[offset + 1])
            return isLittleEndian ? unit.byteSwapped : unit
        }
        return Array(String(decoding: units, as: UTF16.self).utf8)
    }

    /// Where the bytes stop being UTF-8.
    package static func firstInvalidOffset(in bytes: [UInt8]) -> Int? {
        bytes.withUnsafeBufferPointer { buffer in
            var offset: Int = 0
            while let start: Int = buffer[offset...].firstIndex(where: { $0 >= 0x80 }) {
                var parser: UTF8.ForwardParser = UTF8.ForwardParser()
                var rest: Slice<UnsafeBufferPointer<UInt8>>.Iterator = buffer[start...].makeIterator()
                guard case .valid(let scalar) = parser.parseScalar(from: &rest) else { return start }
                offset = start + scalar.count
            }
            return nil
        }
    }
}
