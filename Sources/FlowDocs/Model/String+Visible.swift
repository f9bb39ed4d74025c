extension String {
    /// Without blanks at its ends, and never empty: a link or bold text with nothing to see is broken.
    var visible: String {
        func shows(_ scalar: Unicode.Scalar) -> Bool {
            !scalar.properties.isWhitespace && scalar.properties.generalCategory != .control
                && !scalar.properties.isNoncharacterCodePoint
        }
        guard let first = unicodeScalars.firstIndex(where: shows),
            let last = unicodeScalars.lastIndex(where: shows)
        else { return "(no name)" }
        return String(unicodeScalars[first...last])
    }
}
