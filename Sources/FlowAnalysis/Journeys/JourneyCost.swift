/// What makes one way longer than another. Each outweighs any likely number of those before it.
enum JourneyCost {
    /// What happens by itself, which only breaks ties.
    static let automatic: Int = 1
    static let action: Int = 1 << 12
    /// In a scan: a step whose control has no known text, and a test in the code, most of which hold for any user.
    static let doubt: Int = 1 << 13
    static let condition: Int = 1 << 20
    /// What a tester can only wait for, a rare gesture, or a way through an alert.
    static let event: Int = 1 << 24
    /// A step that is taken without the screen on which it happens, or that may land on another.
    static let leap: Int = 1 << 30
    static let unknown: Int = 1 << 40
    /// A step that may not exist at all.
    static let guess: Int = 1 << 43
}
