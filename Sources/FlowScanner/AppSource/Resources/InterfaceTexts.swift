/// The texts that storyboards and XIBs give one class. Where they disagree, there is none.
struct InterfaceTexts: Sendable {
    private var titles: Set<String?> = []
    private var tabTitles: Set<String?> = []
    private var senders: [String: Set<String>] = [:]
    private var targets: [String: Set<String>] = [:]

    /// The methods that some control calls.
    private(set) var wiredActions: Set<String> = []
    /// The property that holds the control which sends each action.
    private(set) var outletsOfActions: [String: String] = [:]

    /// That control's accessibility identifier, and the name of its image.
    private(set) var identifiers: [String: String] = [:]
    private(set) var icons: [String: String] = [:]

    /// Those of its first scene or XIB.
    private(set) var views: [InterfaceView] = []
    /// The texts of its table's static cells, by section.
    private(set) var cells: [[String?]] = []

    /// Its navigation item's title, or else its own.
    var title: String? { Self.only(of: titles) ?? nil }
    var tabTitle: String? { Self.only(of: tabTitles) ?? nil }
    /// The text of the control that sends each action, by the name of the method in Swift.
    var actions: [String: String] { senders.compactMapValues(Self.only) }
    /// The text of the control behind each outlet.
    var outlets: [String: String] { targets.compactMapValues(Self.only) }

    /// Those of each custom class in a file.
    static func byClass(in document: InterfaceDocument, scenes: [Storyboard.Scene] = []) -> [String: InterfaceTexts] {
        var found: [String: InterfaceTexts] = [:]
        for element in document.elements {
            if let name = element["customClass"], found[name] == nil { found[name] = InterfaceTexts() }
        }
        for (name, views) in InterfaceView.byClass(in: document) { found[name]?.views = views }
        for table in document.elements where table.name == "tableView" && table["dataMode"] == "static" {
            guard let name = document.parent(of: table)?["customClass"] else { continue }
            let sections = document.descendants(of: table).filter { $0.name == "tableViewSection" }
            found[name]?.cells = sections.map { section in
                document.descendants(of: section).filter { $0.name == "tableViewCell" }.map(document.text(ofControl:))
            }
        }
        for scene in scenes {
            guard let name = scene.customClass else { continue }
            found[name]?.titles.insert(scene.title)
            found[name]?.tabTitles.insert(scene.tabTitle)
        }
        let properties = Dictionary(
            document.elements.filter { $0.name == "outlet" }.map { ($0["destination"], $0["property"]) }
        ) { first, _ in first }
        for link in document.elements where link.name == "action" {
            guard let owner = document.element(withID: link["destination"])?["customClass"],
                let selector = link["selector"]
            else { continue }
            found[owner]?.wiredActions.insert(method(for: selector))
            found[owner]?.outletsOfActions[method(for: selector)] = properties[document.source(of: link)?["id"]] ?? nil
            found[owner]?.identifiers[method(for: selector)] = document.source(of: link).flatMap(document.identifier)
            found[owner]?.icons[method(for: selector)] = document.source(of: link).flatMap(document.icon)
        }
        for link in document.elements where link.name == "action" || link.name == "outlet" {
            guard let source = document.source(of: link),
                let destination = document.element(withID: link["destination"])
            else { continue }
            let (owner, control) = link.name == "action" ? (destination, source) : (source, destination)
            guard let name = owner["customClass"], let text = document.text(ofControl: control) else { continue }
            if let selector = link["selector"] { found[name]?.senders[method(for: selector), default: []].insert(text) }
            if let property = link["property"] { found[name]?.targets[property, default: []].insert(text) }
        }
        return found
    }

    func merged(with other: InterfaceTexts) -> InterfaceTexts {
        InterfaceTexts(
            titles: titles.union(other.titles), tabTitles: tabTitles.union(other.tabTitles),
            senders: senders.merging(other.senders) { $0.union($1) },
            targets: targets.merging(other.targets) { $0.union($1) },
            wiredActions: wiredActions.union(other.wiredActions),
            outletsOfActions: outletsOfActions.merging(other.outletsOfActions) { first, _ in first },
            identifiers: identifiers.merging(other.identifiers) { first, _ in first },
            icons: icons.merging(other.icons) { first, _ in first },
            views: views.nonEmpty ?? other.views, cells: cells.nonEmpty ?? other.cells)
    }

    /// Swift's `save(sender:)` has the selector `saveWithSender:`.
    static func method(for selector: String) -> String {
        let (piece, label) = (selector.prefix { $0 != ":" }, "WithSender")
        return String(piece.hasSuffix(label) ? piece.dropLast(label.count) : piece)
    }

    private static func only<Value>(of values: Set<Value>) -> Value? { values.count == 1 ? values.first : nil }
}
