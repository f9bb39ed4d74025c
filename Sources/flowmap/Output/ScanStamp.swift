import FlowSupport

/// The last line of a scanned flow file. Its fingerprint tells the next scan whether anyone has edited the file.
enum ScanStamp {
    static func added(to text: String) -> String { "\(text)\n\(line(after: Array(text.utf8).lines))\n" }

    static func isIntact(in bytes: [UInt8]) -> Bool {
        let lines = bytes.lines
        return lines.last?.elementsEqual(line(after: lines.dropLast()).utf8) == true
    }

    private static func line(after lines: [ArraySlice<UInt8>]) -> String {
        let fingerprint = ContentHash(Array(lines.joined(separator: [0x0A]))).description.suffix(16)
        return
            "// Written by flowmap scan (\(fingerprint)). If you edit it, the next scan keeps your version as a .orig file."
    }
}

extension [UInt8] {
    /// Those that are not empty, so that git's line endings count as no edit.
    fileprivate var lines: [ArraySlice<UInt8>] { split { $0 == 0x0A || $0 == 0x0D } }
}
