import FlowSupport

/// A file with the bodies of its functions emptied, since most are never needed. Every line keeps its number.
///
/// It goes by indentation alone. A wrong guess leaves a syntax error, or a gap that is no function's.
struct Outline {
    private(set) var bytes: [UInt8] = []
    /// Where each emptied body is in the file, by the line of its opening brace.
    private(set) var bodies: [Int: Range<Int>] = [:]

    /// Parsing a shorter body along with its file costs less than coming back for it.
    private static let leastBytes: Int = 120

    init(_ file: [UInt8]) {
        let lines: LineTable = LineTable(file)
        var copied: Int = 0
        var number: Int = 1
        while number <= lines.count {
            defer { number += 1 }
            guard Self.declaresFunction(file[lines.range(of: number)]),
                let (opening, closing) = Self.braces(ofFunctionAt: number, in: file, lines)
            else { continue }
            let body: Range<Int> = lines.range(of: opening).upperBound..<lines.range(of: closing).lowerBound
            guard body.count >= Self.leastBytes else { continue }
            bodies[opening] = body
            bytes += file[copied..<body.lowerBound]
            // The space keeps a lone CR from pairing with the first of them.
            bytes += [UInt8(ascii: " ")] + repeatElement(UInt8(ascii: "\n"), count: closing - opening - 1)
            (copied, number) = (body.upperBound, closing)
        }
        bytes += file[copied...]
    }

    /// Whether `func` or `init` follows nothing but modifiers and attributes.
    private static func declaresFunction(_ line: ArraySlice<UInt8>) -> Bool {
        var rest: ArraySlice<UInt8> = line.drop { $0 <= 0x20 }
        while !rest.starts(with: "func ".utf8) && !rest.starts(with: "init(".utf8) {
            let word: ArraySlice<UInt8> = rest.prefix {
                ($0 | 0x20) &- UInt8(ascii: "a") < 26 || $0 == UInt8(ascii: "@")
            }
            guard rest.dropFirst(word.count).first == UInt8(ascii: " "), !word.isEmpty else { return false }
            rest = rest.dropFirst(word.count + 1)
        }
        return true
    }

    /// The lines that end with its first brace and hold just its last, with only deeper lines between.
    private static func braces(ofFunctionAt start: Int, in file: [UInt8], _ lines: LineTable) -> (Int, Int)? {
        let margin: Int = file[lines.range(of: start)].prefix { $0 <= 0x20 }.count
        var opening: Int?
        for number in start...lines.count {
            let line: ArraySlice<UInt8> = file[lines.range(of: number)]
            let code: ArraySlice<UInt8> = line.drop { $0 <= 0x20 }
            guard let last: Int = code.lastIndex(where: { $0 > 0x20 }) else { continue }
            let isDeeper: Bool = line.count - code.count > margin
            if let opening {
                if isDeeper || code.starts(with: "//".utf8) || code.first == UInt8(ascii: "#") { continue }
                return line.count - code.count == margin && code[...last] == [UInt8(ascii: "}")]
                    ? (opening, number) : nil
            }
            guard number == start || isDeeper || code.first == UInt8(ascii: ")") else { return nil }
            guard let brace: Int = code.firstIndex(of: UInt8(ascii: "{")) else { continue }
            guard brace == last else { return nil }
            opening = number
        }
        return nil
    }
}
