extension ArraySlice<UInt8> {
    /// The number that these bytes spell in a PNG or JPEG file.
    package var bigEndianValue: Int { reduce(0) { $0 << 8 | Int($1) } }
}
