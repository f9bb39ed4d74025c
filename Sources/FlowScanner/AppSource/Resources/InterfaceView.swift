import FlowGraph

/// One view of a storyboard's scene or of a XIB, with those inside it from top to bottom.
struct InterfaceView: Sendable {
    private static let deepest: Int = 24
    private static let kinds: [String: Graph.Element.Kind] = [
        "label": .text, "button": .button, "barButtonItem": .button, "textField": .field, "searchBar": .field,
        "textView": .field, "switch": .toggle, "segmentedControl": .picker, "segment": .text, "datePicker": .picker,
        "pickerView": .picker, "imageView": .image, "mapView": .image, "wkWebView": .image, "tableView": .list,
        "collectionView": .list, "tableViewSection": .section, "tableViewCell": .row, "navigationItem": .bar,
        "toolbar": .bar,
    ]
    /// Elements that only list others.
    private static let groups: Set<String> = [
        "subviews", "sections", "cells", "segments", "items", "leftBarButtonItems", "rightBarButtonItems",
        "toolbarItems",
    ]

    /// `nil` for one that only holds others.
    let kind: Graph.Element.Kind?
    let text: String?
    let customClass: String?
    /// The owner's property for it, and the owner's method that it calls.
    let outlet: String?
    let action: String?
    let isHidden: Bool
    /// Of a static cell.
    private(set) var place: (section: Int?, row: Int?)?
    private(set) var children: [InterfaceView] = []

    /// The views of each custom class: a controller's, a file's owner's, and those of a view or a cell with outlets.
    static func byClass(in document: InterfaceDocument) -> [String: [InterfaceView]] {
        var found: [String: [InterfaceView]] = [:]
        for owner in document.elements {
            guard let name = owner["customClass"], found[name] == nil else { continue }
            let links = document.children(of: owner).filter { $0.name == "connections" }.flatMap(document.children)
            let outlets = Dictionary(links.map { ($0["destination"], $0["property"]) }) { first, _ in first }
            let isTop =
                document.parent(of: owner).map { ["objects", "prototypes", "cells"].contains($0.name) } ?? false
            guard isTop else { continue }
            let siblings = document.parent(of: owner).map(document.children) ?? []
            let roots =
                owner["placeholderIdentifier"] == "IBFilesOwner"
                ? Array(siblings.filter(isView).prefix(1)) : inner(of: owner, in: document)
            found[name] = roots.map { InterfaceView($0, in: document, outlets: outlets, depth: 0) }.nonEmpty
        }
        return found
    }

    private init(
        _ element: InterfaceDocument.Element, in document: InterfaceDocument, outlets: [String?: String?], depth: Int
    ) {
        let parts = document.children(of: element)
        let isRow = element.name == "stackView" && element["axis"] == nil && Self.isPair(element, in: document)
        kind = isRow ? .row : Self.kinds[element.name]
        text = document.text(ofView: element)
        (customClass, outlet, isHidden) = (
            element["customClass"], outlets[element["id"]] ?? nil, element["hidden"] == "YES"
        )
        action = parts.filter { $0.name == "connections" }.flatMap(document.children).firstResult { $0["selector"] }
            .map(InterfaceTexts.method(for:))
        guard depth < Self.deepest else { return }
        children = Self.inner(of: element, in: document).map {
            InterfaceView($0, in: document, outlets: outlets, depth: depth + 1)
        }
        if let footer = element["footerTitle"] { children.append(InterfaceView(text: footer)) }
        let sections = children.indices.filter { children[$0].kind == .section }
        for (section, position) in sections.enumerated() {
            for row in children[position].children.indices { children[position].children[row].place = (section, row) }
        }
    }

    private init(text: String) {
        (kind, self.text, customClass, outlet, action, isHidden) = (.text, text, nil, nil, nil, false)
    }

    /// A stack keeps its own order, and other views go by their frames.
    private static func inner(of element: InterfaceDocument.Element, in document: InterfaceDocument)
        -> [InterfaceDocument.Element]
    {
        let listed = document.children(of: element).flatMap {
            groups.contains($0.name) ? document.children(of: $0) : [$0]
        }
        let views = listed.filter { isView($0) && $0["systemItem"]?.hasSuffix("Space") != true }
        let spots = views.map { view in
            let frame = document.child(of: view, key: "frame")
            return ["y", "x"].map { frame?[$0].flatMap(Double.init) ?? 0 }
        }
        guard element.name != "stackView", views.allSatisfy({ document.child(of: $0, key: "frame") != nil }) else {
            return views
        }
        return views.indices.sorted { (spots[$0][0], spots[$0][1], $0) < (spots[$1][0], spots[$1][1], $1) }.map {
            views[$0]
        }
    }

    private static func isPair(_ stack: InterfaceDocument.Element, in document: InterfaceDocument) -> Bool {
        let views = inner(of: stack, in: document)
        return (2...3).contains(views.count) && views.contains { $0.name == "label" }
    }

    private static func isView(_ element: InterfaceDocument.Element) -> Bool {
        kinds[element.name] != nil || element.name == "view" || element.name.hasSuffix("View")
            || element.name == "navigationBar"
    }
}
