/// The elements of a storyboard or a XIB. They are kept flat, so that no depth of nesting takes any stack.
struct InterfaceDocument {
    struct Element {
        let index: Int
        let name: String
        let attributes: [String: String]
        let line: Int
        let parent: Int?
        var children: [Int] = []
        /// The index after its last descendant.
        var end: Int = .max
        var content: String = ""

        subscript(attribute: String) -> String? { attributes[attribute] }
    }

    let elements: [Element]
    /// Looks a key up in the app's strings.
    private(set) var wording: @Sendable (String) -> String? = { _ in nil }
    private let indexByID: [String: Int]
    private let outletTargets: Set<String>

    init(elements: [Element]) {
        self.elements = elements
        indexByID = Dictionary(elements.compactMap { element in element["id"].map { ($0, element.index) } }) { old, _ in
            old
        }
        outletTargets = Set(elements.filter { $0.name == "outlet" }.compactMap { $0["destination"] })
    }

    func worded(by wording: @escaping @Sendable (String) -> String?) -> InterfaceDocument {
        var worded = self
        worded.wording = wording
        return worded
    }

    func element(withID id: String?) -> Element? { id.flatMap { indexByID[$0] }.map { elements[$0] } }

    func parent(of element: Element) -> Element? { element.parent.map { elements[$0] } }

    func children(of element: Element) -> [Element] { element.children.map { elements[$0] } }

    func child(of element: Element, key: String) -> Element? { children(of: element).first { $0["key"] == key } }

    func descendants(of element: Element) -> ArraySlice<Element> {
        elements[(element.index + 1)..<min(element.end, elements.count)]
    }

    /// The object that an action, an outlet or a segue leaves from.
    func source(of connection: Element) -> Element? { parent(of: connection).flatMap(parent) }

    func hasOutlet(_ element: Element) -> Bool { element["id"].map(outletTargets.contains) ?? false }
}
