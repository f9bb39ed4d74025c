/// Turns offsets in a text into lines and columns. A line ends with LF, CRLF or a lone CR.
package struct LineTable: Sendable {
    private let starts: [Int]
    private let end: Int

    package init(_ bytes: [UInt8]) {
        var starts = [0]
        for offset in bytes.indices where bytes[offset] == 0x0A || bytes[offset] == 0x0D {
            let isHalfOfPair = bytes[offset] == 0x0D && offset + 1 < bytes.count && bytes[offset + 1] == 0x0A
            if !isHalfOfPair { starts.append(offset + 1) }
        }
        self.starts = starts
        end = bytes.count
    }

    package var count: Int { starts.count }

    /// The bytes of a line, with its ending.
    package func range(of line: Int) -> Range<Int> { starts[line - 1]..<(line < starts.count ? starts[line] : end) }

    /// Both count from 1, and the column is in bytes.
    package func position(at offset: Int) -> (line: Int, column: Int) {
        var (low, high) = (0, starts.count)
        while high - low > 1 {
            let middle = (low + high) / 2
            if starts[middle] <= offset { low = middle } else { high = middle }
        }
        return (low + 1, offset - starts[low] + 1)
    }
}
