import FlowDescription
import FlowGraph
import FlowSupport

/// A coordinator or a screen of a scan, as a correction picks it.
protocol NamedNode {
    var id: NodeID { get }
    var name: String { get set }
    var type: String? { get set }
}

extension Graph.Coordinator: NamedNode {}

extension Graph.Screen: NamedNode {}

extension Array where Element: NamedNode {
    /// The sibling that a correction means: by its type, else by its name. A bare name may be a type too.
    func meant(name: String, type: String?) -> Element? {
        let typed = filter { $0.type == type ?? name }
        let (named, onlyOfType) = (first { $0.name == name }, typed.count == 1 ? typed.first : nil)
        return type == nil ? named ?? onlyOfType : onlyOfType ?? named
    }

    func hint(for name: String) -> String { Suggestion.hint(for: name, among: map(\.name) + compactMap(\.type)) }
}

extension [Graph.Coordinator] {
    /// The implied coordinator is meant by its flag, whatever it is called.
    func meant(by word: Coordinator) -> Graph.Coordinator? {
        (word.implied ? first(where: \.implied) : nil) ?? meant(name: word.name, type: word.type)
    }
}
