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

    /// The views that a control stands for.
    func views(of control: Control) -> [Instance] {
        switch control.source {
        case .object(let view, _): return realObjects(for: view)
        case .action(let selector, let target):
            let outlets = interfaces(of: target).compactMap { $0.outletsOfActions[selector] }
            let views =
                target.senders.filter { $0.selector == selector }.map(\.control)
                + outlets.compactMap(target.existingSlot).flatMap(\.value.objects)
            return views.flatMap(realObjects)
        default: return []
        }
    }

    func interfaces(of object: Instance) -> [InterfaceTexts] {
        index.classChain(of: object.type).compactMap { index.resources.interface(of: $0.simpleName) }
    }

    private func text(of source: Control.Source) -> String? {
        switch source {
        case .text(let text): return text
        case .action(let selector, let target):
            if index.isUIKitView(target.type) { texts.machine.initialize(target) }
            let wired = Set(target.senders.filter { $0.selector == selector }.map { text(of: .object($0.control)) })
            guard wired.isEmpty else { return wired.count == 1 ? wired.first ?? nil : nil }
            let interfaces = interfaces(of: target)
            let designed = interfaces.firstResult { $0.actions[selector] }
            let outlet = interfaces.firstResult { $0.outletsOfActions[selector] }
            return outlet.map { text(of: .outlet($0, of: target, designed: designed)) } ?? designed
        case .outlet(let name, let owner, let designed):
            // What code sets on the button replaces what the storyboard has.
            let button = owner.existingSlot(name)?.value.objects.first
            if let button { texts.finishSettingUp(button) }
            return button.flatMap { (labels.caption(.title, of: $0) ?? labels.property(["title"], of: $0))?.text }
                ?? designed
        case .arguments(let calls):
            // An alert's button, as in `.destructive(Text("Delete"))`, has no label for it.
            let given = calls.first?.arguments.first.flatMap { $0.label == nil ? $0.value.objects.first : nil }
            if let given, given.type.libraryName == "Text" { return labels.reading(of: given).text }
            return calls.filter { !$0.isOfScreensModel }.firstResult { self.labels.title(among: $0) }?.text
        case .row(let row):
            return row.titled.flatMap { labels.title(among: ArgumentList($0))?.text } ?? cells.text(of: row)
        case .tab(let tab): return text(ofTab: tab)
        case .object(let view, let action?) where index.isSwiftUIView(view.type):
            return button(running: action, in: view, depth: 0).flatMap { labels.reading(of: $0).text }
                ?? (view.arguments.values.functions.count == 1 && isAction(action, of: view)
                    && ArgumentList(view).hasClearTitle(in: index)
                    ? labels.title(among: ArgumentList(view))?.text : nil)
        case .object(let view, let action?)
        where index.isUIKitView(view.type) && !index.isButton(view.type):
            let real = realObjects(for: view).last ?? view
            texts.machine.initialize(real)
            if let control = control(running: action, in: real) { return text(of: .object(control)) }
            let closures = index.fields(declaredIn: real.type).count { $0.declaration.type?.form == .function }
            return closures < 2 ? labels.reading(of: onlyButton(in: real) ?? real).text : nil
        case .object(let object, _):
            return realObjects(for: object).firstResult { self.labels.reading(of: self.onlyButton(in: $0) ?? $0).text }
        }
    }

    private func isAction(_ closure: Callable, of view: Instance) -> Bool {
        view.arguments.firstIndex { $0.value.contains(.function(closure)) }.map {
            ArgumentList(view).isAction(at: $0, in: index)
        } ?? false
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
        if let button = object.button { return [object] + realObjects(for: button) }
        guard let whole = object.whole, let name = object.partName else { return [object] }
        let real = realObjects(for: whole).flatMap { holder -> [Instance] in
            guard let field = texts.machine.field(named: name, of: holder) else {
                return name.isEmpty || name.hasSuffix(")") ? [holder] : []
            }
            if index.isUIKitView(holder.type) { texts.machine.initialize(holder) }
            if field.declaration.wrapper("IBOutlet") != nil { object.outlet = (holder.type, name) }
            return texts.machine.read(field, of: holder).objects
        }
        for view in real where view !== object { view.postponedCalls += object.postponedCalls }
        return [object] + real.filter { $0 !== object }
    }

    /// A view that is given several texts and has one button that says something is tapped there.
    private func onlyButton(in view: Instance) -> Instance? {
        guard index.isUIKitView(view.type), !index.isButton(view.type), ArgumentList(view).titles(in: index).count > 1
        else { return nil }
        texts.machine.initialize(view)
        let buttons = view.slots.flatMap(\.value.objects).uniqued().filter {
            index.isButton($0.type) && labels.reading(of: $0).text != nil
        }
        return buttons.count == 1 ? buttons[0] : nil
    }

    /// The subview of a UIKit view whose selector or closure calls the action.
    private func control(running action: Callable, in view: Instance) -> Instance? {
        func calls(_ work: () -> Value) -> Bool {
            texts.calledClosures = []
            _ = work()
            return texts.calledClosures.contains(action)
        }
        return view.senders.first { sender in calls { texts.machine.send(sender.selector, to: [.object(view)], []) } }?
            .control
            ?? view.held.objects.first { inner in
                inner !== view
                    && inner.slots.flatMap(\.value.functions).contains { own in
                        own !== action && calls { texts.machine.call(own, []) }
                    }
            }
    }

    /// The one button inside a view whose action is the closure, or calls it.
    private func button(running action: Callable, in view: Instance, depth: Int) -> Instance? {
        guard depth < Self.deepest, !texts.machine.isExhausted else { return nil }
        guard view.type.name == "Button" && view.type.isExternal || !view.tapActions.isEmpty else {
            return labels.children(of: view).objects.filter(\.isCreated).firstResult {
                self.button(running: action, in: $0, depth: depth + 1)
            }
        }
        let own =
            view.tapActions.map(Atom.function).nonEmpty ?? view.arguments["action"] ?? view.arguments.first {
                !$0.value.functions.isEmpty
            }?.value ?? []
        texts.calledClosures = []
        if !own.contains(.function(action)) { _ = texts.machine.call(own, []) }
        if own.contains(.function(action)) || texts.calledClosures.contains(action), labels.reading(of: view) != .blank
        {
            return view
        }
        return view.tapActions.isEmpty
            ? nil
            : labels.children(of: view).objects.filter(\.isCreated).firstResult {
                self.button(running: action, in: $0, depth: depth + 1)
            }
    }
}
