import FlowGraph

/// A screen, or a frame around screens, is put on screen.
struct Placement {
    var content: Instance
    var container: Instance?
    var manner: Manner
    var context: Context
    /// Its place among all placements, which is the order of tabs.
    var order: Int = 0
    /// The stretch of code that made it, which is open for as long as the code that follows is sure to come after it.
    var region: Region?
    /// Nothing is sure to have been put into its container before it.
    var isFirst: Bool = false
}

/// How something is shown.
struct Manner {
    static let certain: Int = 3

    var kind: Transition.Kind
    var style: Transition.Style?
    var via: Transition.Via?
    /// Taken from what unknown code is handed, so that the UIKit or SwiftUI call counts for more.
    var isHint: Bool = false
    /// The root of a frame that was never seen to be shown.
    var isLoose: Bool = false

    /// Of two accounts of one placement, the higher is believed.
    var certainty: Int { kind == .show ? 0 : isHint ? 1 : isLoose ? 2 : Self.certain }

    init(_ kind: Transition.Kind, style: Transition.Style? = nil, via: Transition.Via? = nil, isHint: Bool = false) {
        self.kind = kind
        self.style = style
        self.via = via
        self.isHint = isHint
    }
}
