extension Double {
    /// Rounded, with no exponent and no trailing zeros, whatever the locale.
    package func decimal(places: Int = 1) -> String {
        var unit = (0..<places).reduce(1) { unit, _ in unit * 10 }
        guard let scaled = Int(exactly: (magnitude * Double(unit)).rounded()) else { return description }
        var text = self < 0 && scaled > 0 ? "-\(scaled / unit)" : String(scaled / unit)
        var rest = scaled % unit
        if rest > 0 { text += "." }
        while rest > 0 {
            unit /= 10
            text.unicodeScalars.append(Unicode.Scalar(UInt8(48 + rest / unit)))
            rest %= unit
        }
        return text
    }
}
