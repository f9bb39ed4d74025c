import Foundation

/// Keeps the time of day out of a PDF, so that the same picture gives the same bytes.
enum PDFDate {
    /// Newer versions compress the date, and take it from this variable where it is set.
    static func withFixedClock<Value>(_ isNeeded: Bool, _ body: () -> Value) -> Value {
        let variable = "SOURCE_DATE_EPOCH"
        guard isNeeded, getenv(variable) == nil else { return body() }
        setenv(variable, "0", 0)
        defer { unsetenv(variable) }
        return body()
    }

    /// Older versions write it as plain text. Spaces in its place keep every offset in the file right.
    static func blanked(in pdf: [UInt8]) -> [UInt8] {
        let key = Array("/CreationDate (".utf8)
        guard let start = pdf.indices.last(where: { pdf[$0] == key[0] && pdf[$0...].starts(with: key) }),
            let end = pdf[start...].firstIndex(of: UInt8(ascii: ")"))
        else { return pdf }
        var blanked = pdf
        blanked.replaceSubrange(start...end, with: repeatElement(UInt8(ascii: " "), count: end - start + 1))
        return blanked
    }
}
