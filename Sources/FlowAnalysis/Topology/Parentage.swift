import FlowGraph

/// A coordinator and one that it starts, as a key.
struct Parentage: Hashable {
    let parent: NodeID
    let child: NodeID
}
