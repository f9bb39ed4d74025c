import Foundation

extension [UInt8] {
    /// The text of a file as UTF-8 with no byte-order mark; `nil` where it is not valid.
    package var asUTF8: [UInt8]? {
        // No UTF-8 starts with the byte of UTF-16's mark, which `FlowFile` promises to take.
        String(bytes: self, encoding: first ?? 0 < 0xFE ? .utf8 : .utf16).map { Array($0.utf8) }
    }
}
