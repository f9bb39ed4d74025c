/// JSON that is ill-formed, or not of the expected shape.
package struct JSONError: Error, Hashable, CustomStringConvertible {
    package let message: String
    package let line: Int
    package let column: Int

    package init(_ message: String, line: Int, column: Int) {
        self.message = message
        self.line = line
        self.column = column
    }

    package var description: String { "line \(line), column \(column): \(message)" }
}
