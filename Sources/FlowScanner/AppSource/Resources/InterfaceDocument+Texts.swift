import FlowSupport
import Foundation

/// The words that users see on the objects of a storyboard or a XIB.
extension InterfaceDocument {
    /// What Interface Builder writes on a new object. Where it is still there, code sets the text.
    private static let placeholders: Set<String> = ["Button", "Item", "Label", "Title", "Root View Controller"]
    /// The system items whose names are not their words. A space has none.
    private static let systemWords: [String: String?] = [
        "flexibleSpace": nil, "fixedSpace": nil, "pageCurl": nil, "action": "Share", "trash": "Delete",
        "fastForward": "Fast Forward", "topRated": "Top Rated", "mostRecent": "Most Recent",
        "mostViewed": "Most Viewed",
    ]

    /// The system items that are not a symbol.
    private static let wordedItems: Set<String> = ["done", "cancel", "edit", "save", "undo", "redo", "close"]

    func text(ofControl control: Element) -> String? {
        let shown: String? =
            switch control.name {
            case "button": title(ofButton: control)
            case "barButtonItem", "tabBarItem":
                control["systemItem"].map { Self.systemWords[$0] ?? $0.withCapital } ?? text("title", of: control)
            case "command", "menu": text("title", of: control)
            case "tableViewCell": text(ofCell: control)
            default: nil
            }
        return keyed(control) ?? shown ?? accessibility("label", of: control)
    }

    /// What a view shows, and not what it is called for those who cannot see it.
    func text(ofView view: Element) -> String? { keyed(view) ?? designed(view) }

    /// A key among a view's runtime attributes overrules what Interface Builder shows.
    private func keyed(_ view: Element) -> String? {
        children(of: view).filter { $0.name == "userDefinedRuntimeAttributes" }.flatMap(children).filter {
            $0["type"] == "string" && $0["keyPath"]?.hasPrefix("accessibility") == false
        }.firstResult { $0["value"].flatMap(wording) }
    }

    private func designed(_ view: Element) -> String? {
        switch view.name {
        case "button": title(ofButton: view)
        case "barButtonItem":
            view["systemItem"].map { Self.wordedItems.contains($0) ? $0.withCapital : nil } ?? text("title", of: view)
        case "textField", "searchBar": text("placeholder", of: view)
        case "segment": text("title", of: view)
        case "tableViewSection": text("headerTitle", of: view)
        case "textView": text("text", of: view).flatMap { $0.hasPrefix("Lorem ipsum") ? nil : $0 }
        default: text("text", of: view)
        }
    }

    func title(ofController controller: Element) -> String? {
        child(of: controller, key: "navigationItem").flatMap { keyed($0) ?? text("title", of: $0) }
            ?? text("title", of: controller)
    }

    private func title(ofButton button: Element) -> String? {
        // A configuration overrides the states, which Interface Builder leaves in the file.
        ["configuration", "normal"].lazy.compactMap { child(of: button, key: $0) }.compactMap { text("title", of: $0) }
            .first
    }

    private func text(ofCell cell: Element) -> String? {
        guard isStatic(cell) else { return nil }
        if let label = element(withID: cell["textLabel"]) ?? child(of: cell, key: "contentConfiguration") {
            return text(ofView: label)
        }
        // Beside a row's name, a label with an outlet shows a value.
        let labels = descendants(of: cell).filter { $0.name == "label" }
        let fixed = labels.count == 1 ? labels : labels.filter { !hasOutlet($0) }
        return fixed.count == 1 ? text(ofView: fixed[0]) : nil
    }

    private func isStatic(_ cell: Element) -> Bool { parent(of: cell)?.name == "cells" }

    func identifier(of control: Element) -> String? { accessibility("identifier", of: control) }

    func icon(of control: Element) -> String? {
        let looks = [control] + ["configuration", "normal"].compactMap { child(of: control, key: $0) }
        return looks.firstResult { $0["image"] ?? self.child(of: $0, key: "image")?["image"] }
    }

    private func accessibility(_ key: String, of control: Element) -> String? {
        guard control.name != "tableViewCell" || isStatic(control) else { return nil }
        if let settings = child(of: control, key: "accessibilityConfiguration") { return text(key, of: settings) }
        // A bar button has no field for it.
        let attributes = children(of: control).filter { $0.name == "userDefinedRuntimeAttributes" }.flatMap(children)
        return attributes.first { $0["keyPath"] == "accessibility" + key.withCapital }.flatMap { text("value", of: $0) }
    }

    private func text(_ key: String, of element: Element) -> String? {
        let fragments = child(of: element, key: "attributed" + key.withCapital).map(children) ?? []
        let whole = string(key, of: element) ?? fragments.compactMap { string("content", of: $0) }.joined()
        let text = whole.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        return text.isEmpty || Self.placeholders.contains(text) ? nil : text
    }

    /// A long text, or one of several lines, is an element of its own.
    private func string(_ key: String, of element: Element) -> String? {
        if let value = element[key] { return value }
        guard let string = child(of: element, key: key), string.name == "string" else { return nil }
        guard string["base64-UTF8"] == "YES" else { return string.content }
        let digits = string.content.filter { !$0.isWhitespace }
        let padded = digits + String(repeating: "=", count: (4 - digits.count % 4) % 4)
        return Data(base64Encoded: padded).map { String(decoding: $0, as: UTF8.self) }
    }
}
