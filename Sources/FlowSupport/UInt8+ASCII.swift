/// Inlinable, since the readers of source ask these of every byte.
extension UInt8 {
    @inlinable package var isASCIIUppercase: Bool { self &- UInt8(ascii: "A") < 26 }

    @inlinable package var isASCIILowercase: Bool { self &- UInt8(ascii: "a") < 26 }

    @inlinable package var isASCIILetter: Bool { (self | 0x20).isASCIILowercase }
}
