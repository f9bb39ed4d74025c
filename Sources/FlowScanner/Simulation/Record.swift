import FlowGraph

/// What a simulation has seen happen.
struct Record {
    var placements: [Placement] = []
    var backMoves: [(kind: Transition.Kind, context: Context)] = []
    /// Switches to a tab: an object, or a tab's number.
    var selections: [(target: Value, context: Context)] = []
    var gaps: [(message: String, context: Context)] = []
    var children: [Instance] = []
    /// Routes that were sent where the scan could not follow them.
    var requests: [(route: Tagged, context: Context)] = []
    /// The screens that the coordinator made, whether or not it was seen to show them.
    var madeScreens: [Instance] = []
    /// For each child, the routes that it is told to begin with.
    var firstRoutes: [(child: Instance, route: String)] = []
}
