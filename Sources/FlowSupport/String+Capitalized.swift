extension StringProtocol {
    /// With its first letter in upper case, and the rest as it is.
    package var withCapital: String { prefix(1).uppercased() + dropFirst() }
}
