/// The names by which code is seen to use a library for navigation.
struct Vocabulary {
    /// Where it is set, the names count only in an app that mentions this word.
    var sign: String?
    /// Calls and properties that show a screen or leave one, or that ask a coordinator to.
    var moves: [String] = []
    /// Types that are screens or hold them. Those that inherit from them count too.
    var screens: [String] = []
    /// Types and property wrappers whose values can be watched.
    var signals: [String] = []
}
