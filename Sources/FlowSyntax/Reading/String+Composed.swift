extension String {
    /// Unicode's form NFC, so that the bytes of the output do not depend on how an editor saved an accent.
    var composed: String {
        guard utf8.contains(where: { $0 >= 0x80 }) else { return self }
        var bytes: [UInt8] = []
        // The standard library's only way to its normalizer; Foundation's would bring ICU into every start.
        _withNFCCodeUnits { bytes.append($0) }
        return String(decoding: bytes, as: UTF8.self)
    }
}
