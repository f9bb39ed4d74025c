/// Identifies a coordinator or a screen within one graph.
///
/// An id comes from the Swift type where that is known, else from the name, so it survives moved code.
public struct NodeID: Hashable, Comparable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    /// The id as graph JSON has it.
    public let rawValue: String

    /// Takes any text as it is.
    public init(_ rawValue: String) { self.rawValue = rawValue }

    /// Takes a literal as it is.
    public init(stringLiteral value: String) { self.init(value) }

    /// The same as `rawValue`.
    public var description: String { rawValue }

    /// Orders ids by their text.
    public static func < (left: NodeID, right: NodeID) -> Bool { left.rawValue < right.rawValue }

    /// Ids for all coordinators of a graph, or for all screens of `coordinator`. The names must be distinct.
    package static func make(for siblings: [(name: String, type: String?)], in coordinator: NodeID? = nil) -> [NodeID] {
        var uses: [String: Int] = [:]
        for sibling in siblings { uses[sibling.type ?? sibling.name, default: 0] += 1 }
        let prefix = coordinator.map { "\($0)/" } ?? ""
        return siblings.map { sibling in
            let stem = sibling.type ?? sibling.name
            let suffix = uses[stem] == 1 ? "" : "#\(escaped(sibling.name))"
            return NodeID(prefix + escaped(stem) + suffix)
        }
    }

    private static func escaped(_ text: String) -> String {
        var result = ""
        for scalar in text.unicodeScalars {
            switch scalar {
            case "%": result += "%25"
            case "/": result += "%2F"
            case "#": result += "%23"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
