/// The two sorts of node that a graph has.
public enum NodeSort: String, Sendable {
    case coordinator, screen
}
