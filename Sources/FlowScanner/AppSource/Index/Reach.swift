/// What code can lead to, going by what it refers to.
struct Reach: OptionSet, Sendable {
    let rawValue: UInt8

    /// It shows a screen or leaves one, by itself or through what it calls.
    static let moves: Reach = Reach(rawValue: 1 << 0)
    /// It names a view controller, a window or a SwiftUI view.
    static let screens: Reach = Reach(rawValue: 1 << 1)
    /// It gives an object with a member of any of these kinds, or an enum that a move depends on.
    static let means: Reach = Reach(rawValue: 1 << 2)
    /// It gives a value that others can watch, or an object that has one.
    static let signals: Reach = Reach(rawValue: 1 << 3)

    static let interface: Reach = [.moves, .screens]
    static let navigation: Reach = interface.union(.means)
}
