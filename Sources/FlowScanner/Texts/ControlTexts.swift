/// Gives the text of a control, where that is fixed.
final class ControlTexts {
    private struct Question: Hashable {
        let control: Control
        let assumptions: [Assumptions]
    }

    private static let deepest: Int = 10

    let texts: TextMachine
    private let objects: [Instance]
    private var answers: [Question: String?] = [:]

    init(_ index: SymbolIndex, objects: [Instance]) { (texts, self.objects) = (TextMachine(index), objects) }

    private(set) lazy var cells: CellTexts = CellTexts(texts: texts, objects: objects)
    private var labels: ViewLabels { ViewLabels(texts: texts) }
    private var index: SymbolIndex { texts.index }

    func text(of control: Control, assuming assumptions: [Assumptions]) -> String? {
        let question = Question(control: control, assumptions: assumptions)
        if let known = answers[question] { return known }
        let text = texts.query(assuming: assumptions) { self.text(of: control.source) }
        answers[question] = .some(text)
        return text
    }

    func title(ofSection section: Instance) -> String? {
        guard let first = section.arguments.first, first.label == nil, !first.value.isCallable else { return nil }
        return texts.query { labels.reading(of: texts.value(of: first)).text }
    }

    private func text(of source: Control.Source) -> String? {
        switch source {
        case .text(let text): return text
        case .action(let selector, let target):
            let wired = Set(target.senders.filter { $0.selector == selector }.map { text(of: .object($0.control)) })
            guard wired.isEmpty else { return wired.count == 1 ? wired.first ?? nil : nil }
            return index.classChain(of: target.type).firstResult {
                index.resources.interface(of: $0.simpleName)?.actions[selector]
            }
        case .arguments(let calls): return calls.firstResult { self.labels.title(among: $0) }?.text
        case .row(let row): return cells.text(of: row)
        case .tab(let tab): return text(ofTab: tab)
        case .object(let view, let action?) where index.isSwiftUIView(view.type):
            return button(running: action, in: view, depth: 0).flatMap { labels.reading(of: $0).text }
        case .object(let object, _):
            return realObjects(for: object).firstResult { self.labels.reading(of: $0).text }
        }
    }

    private func text(ofTab tab: Instance) -> String? {
        if let caption = labels.caption(.tab, of: tab) { return caption.text }
        if tab.type.name == "Tab" { return labels.reading(of: tab).text }
        let items = tab.existingSlot("tabBarItem")?.value.objects ?? []
        return items.firstResult { self.labels.reading(of: $0).text }
            ?? index.resources.interface(of: tab.type.simpleName)?.tabTitle
    }

    /// A simulation does not look into UIKit views, so it knows their subviews only as parts.
    private func realObjects(for object: Instance) -> [Instance] {
        if let button = object.button { return realObjects(for: button) }
        guard let whole = object.whole, let name = object.partName else { return [object] }
        let real = realObjects(for: whole).flatMap { holder -> [Instance] in
            guard let field = texts.machine.field(named: name, of: holder) else {
                return name.isEmpty || name.hasSuffix(")") ? [holder] : []
            }
            if field.declaration.wrapper("IBOutlet") != nil { object.outlet = (holder.type, name) }
            return texts.machine.read(field, of: holder).objects
        }
        return [object] + real.filter { $0 !== object }
    }

    /// The one button inside a view whose action is the closure, or calls it.
    private func button(running action: Callable, in view: Instance, depth: Int) -> Instance? {
        guard depth < Self.deepest, !texts.machine.isExhausted else { return nil }
        guard view.type.name == "Button" && view.type.isExternal else {
            return labels.children(of: view).objects.filter(\.isCreated).firstResult {
                self.button(running: action, in: $0, depth: depth + 1)
            }
        }
        let own = view.arguments["action"] ?? view.arguments.first { !$0.value.functions.isEmpty }?.value ?? []
        texts.calledClosures = []
        if !own.contains(.function(action)) { _ = texts.machine.call(own, []) }
        return own.contains(.function(action)) || texts.calledClosures.contains(action) ? view : nil
    }
}
