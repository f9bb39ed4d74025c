extension Unicode.Scalar {
    /// A space for other white space, and U+FFFD for what XML forbids.
    package var printable: Unicode.Scalar {
        switch value {
        case 0x09, 0x0A, 0x0D, 0x85, 0x2028, 0x2029: " "
        case ..<0x20, 0xFFFE, 0xFFFF: "\u{FFFD}"
        default: self
        }
    }
}
