import FlowGraph

/// Says what a user does to set an event off: which kind of control, with which icon, and what must be opened first.
final class Touches {
    private typealias Touch = Transition.Touch

    private static let deepest: Int = 6
    /// The handlers whose controls are hidden until a gesture brings them up.
    private static let revealing: [String] = [
        "contextMenu", "swipeActions", "trailingSwipe", "leadingSwipe", "editActionsFor",
    ]

    private let controls: ControlTexts
    /// The menu or the layout that a view is in, and the button that opens a `UIMenu`.
    private var holders: [Instance: Instance] = [:]
    private var known: [Control: Touch] = [:]
    private var menus: [Instance: Touch] = [:]

    init(_ controls: ControlTexts, objects: [Instance]) {
        self.controls = controls
        let containers = QuickSet(Array(SwiftUIViews.layouts) + SwiftUIViews.contentContainers)
        for object in objects where !object.contents.isEmpty || !object.arguments.isEmpty || !object.slots.isEmpty {
            let name = object.type.libraryName
            let isContainer = containers.contains(name)
            let inner =
                name == "UIMenu"
                ? object.arguments.values : isContainer ? object.contents : object.arguments["menu"] ?? []
            for view in inner.objects + (object.existingSlot("menu")?.value.objects ?? []) { holders[view] = object }
        }
    }

    private var labels: ViewLabels { ViewLabels(texts: controls.texts) }

    /// `nil` where the move's `control` and `trigger` say all that is known.
    /// `standIns` are the views that the sender has in place of those that were explored.
    func of(_ context: Context, control text: String?, trigger: String?, with standIns: [Instance: Instance])
        -> [Transition.Touch]?
    {
        let cause = context.cause
        guard let control = cause.control, text != nil || isTouched(control) else {
            return cause.handler.flatMap { $0 == trigger ? nil : [Touch(.handled, handler: $0)] }
        }
        let touches = openers(of: control, on: cause.screen, with: standIns)
        var last = known[control] ?? touch(control)
        known[control] = last
        if let text { (last.text, last.icon, last.wordings) = (text, nil, nil) }
        last.conditions = conditions(of: control, in: context, with: standIns).nonEmpty
        return touches.isEmpty && text != nil && last.identifier == nil && last.conditions == nil
            ? nil : touches + [last]
    }

    /// A selector that no control is seen to send may be a timer's or a notification's, and a case that no list is
    /// seen to have may be any state.
    private func isTouched(_ control: Control) -> Bool {
        if case .row(let row) = control.source { return row.source != nil || row.place != nil || row.titled != nil }
        guard case .action(let selector, let target) = control.source else { return true }
        return target.senders.contains { $0.selector == selector }
            || controls.interfaces(of: target).contains { $0.wiredActions.contains(selector) }
    }

    /// Those around the control where it is made, and the last on the way from it. Which row or route it is, and that
    /// a value is there to pass on, say nothing to a tester.
    private func conditions(of control: Control, in context: Context, with standIns: [Instance: Instance]) -> [String] {
        var around: [String] = []
        if case .object(let view, _) = control.source {
            let own = surroundings(of: view, with: standIns).filter {
                $0.birth.cause.control == nil && $0.birth.cause.screen != nil
            }
            around = own.reversed().flatMap { $0.birth.guards?.texts ?? [] }.filter { !$0.hasPrefix("#") }
        }
        let onTheWay = (context.guards?.texts ?? []).filter { test in
            guard !test.hasPrefix("let "), !test.hasPrefix("var "), !test.hasPrefix("#") else { return false }
            if case .row = control.source { return false }
            return context.cause.quality != .route || !test.contains(" == .")
        }
        let stated = (around.suffix(1) + onTheWay.suffix(1)).filter { $0 != "otherwise" && !$0.hasPrefix("let self") }
        return stated.uniqued()
    }

    private func touch(_ control: Control) -> Touch {
        if case .row = control.source { return Touch(.row) }
        var touch = controls.texts.query { () -> Touch in
            let views = controls.views(of: control)
            var touch = Touch(
                views.first.map(kind) ?? .button, icon: views.firstResult { self.icon(of: $0) },
                identifier: views.firstResult(labels.identifier))
            touch.wordings = views.firstResult { self.labels.reading(of: $0).wordings }
            return touch
        }
        if case .action(let selector, let target) = control.source {
            let interfaces = controls.interfaces(of: target)
            touch.identifier = touch.identifier ?? interfaces.firstResult { $0.identifiers[selector] }
            touch.icon = touch.icon ?? interfaces.firstResult { $0.icons[selector] }
        }
        return touch
    }

    private func kind(of view: Instance) -> Touch.Kind {
        let ancestors = [view.type.simpleName] + controls.texts.index.possibleAncestors(of: view.type)
        if ancestors.contains(where: { ["NavigationLink", "UITableViewCell", "UICollectionViewCell"].contains($0) }) {
            return .row
        }
        return view.tapActions.isEmpty && !view.type.libraryName.hasSuffix("GestureRecognizer") ? .button : .view
    }

    /// What brings up the menu, the swipe actions or the alert that the control is in.
    private func openers(of control: Control, on screen: Instance?, with standIns: [Instance: Instance]) -> [Touch] {
        guard case .object(let view, _) = control.source else { return [] }
        if view.type.libraryName == "UIAlertAction" {
            guard let earlier = view.birth.cause.control, earlier !== control, view.birth.cause.screen === screen
            else { return [] }
            var opener = touch(earlier)
            opener.text = controls.text(of: earlier, assuming: [view.birth.assumptions])
            return openers(of: earlier, on: screen, with: standIns) + [opener]
        }
        var found: [Touch] = []
        for outer in surroundings(of: view, with: standIns) {
            if outer.type.libraryName == "Menu" || outer.type.libraryName == "UIMenu" && !isInline(outer) {
                let button = holders[outer].flatMap { $0.type.libraryName == "UIMenu" ? nil : $0 }
                found.append(menu(outer.type.libraryName == "UIMenu" ? button ?? outer : outer))
            }
            if let handler = outer.birth.cause.handler, Self.revealing.contains(where: handler.hasPrefix) {
                return [Touch(.handled, handler: handler)] + found.filter { $0.text != nil }.reversed()
            }
        }
        return found.reversed()
    }

    /// From the view outwards, also through the app's own views whose bodies it is in.
    private func surroundings(of view: Instance, with standIns: [Instance: Instance]) -> [Instance] {
        var seen: Set<Instance> = [view]
        return Array(
            sequence(first: view) { [holders] inner in
                let maker = inner.birth.actor.screen.flatMap { $0.isVisited || !$0.birth.isRendering ? nil : $0 }
                let own = maker.flatMap { Array(sequence(first: $0) { standIns[$0] }).last }
                return (holders[inner] ?? own).flatMap { seen.insert($0).inserted ? $0 : nil }
            })
    }

    private func isInline(_ menu: Instance) -> Bool {
        holders[menu]?.type.libraryName == "UIMenu"
            && menu.arguments["options"]?.tags.contains { $0.name == "displayInline" } == true
    }

    private func menu(_ view: Instance) -> Touch {
        if let known = menus[view] { return known }
        let menu = controls.texts.query {
            let text = labels.reading(of: view).text.flatMap { $0.isEmpty ? nil : $0 }
            return Touch(
                .menu, text: text, icon: text == nil ? icon(of: view) : nil, identifier: labels.identifier(of: view))
        }
        menus[view] = menu
        return menu
    }

    private func icon(of view: Instance, depth: Int = 0) -> String? {
        guard depth < Self.deepest else { return nil }
        let list = ArgumentList(view)
        if let named = list.imageName(in: controls.texts.index) {
            return name(in: controls.texts.value(of: named), depth: depth)
        }
        // The labels of the app's own initializers say nothing.
        let arguments = list.isDeclared(in: controls.texts.index) ? [] : view.arguments
        let given =
            arguments.filter { ["image", "label", "customView", "primaryAction"].contains($0.label) }.nonEmpty
            ?? list.images(in: controls.texts.index).nonEmpty
            ?? view.captions.filter { $0.role == .icon }.map(\.argument).nonEmpty
            ?? arguments.filter { $0.isTrailing && arguments["action"] != nil }
        let value =
            given.flatMap(labels.built).nonEmpty ?? view.existingSlot("image").flatMap(labels.assigned)
            ?? arguments["barButtonSystemItem"] ?? arguments["systemItem"] ?? []
        let inner = value.isEmpty && (!view.type.isExternal || isLayout(view)) ? labels.children(of: view).objects : []
        return name(in: value, depth: depth) ?? inner.firstResult { self.icon(of: $0, depth: depth + 1) }
    }

    private func isLayout(_ view: Instance) -> Bool { SwiftUIViews.layouts.contains(view.type.libraryName) }

    private func name(in value: Value, depth: Int) -> String? {
        guard value.known.count == 1, let only = value.known.first else { return nil }
        if let tagged = only.tagged { return tagged.payload.isEmpty ? tagged.name : nil }
        return only.plain?.text ?? only.object.flatMap { icon(of: $0, depth: depth + 1) }
    }
}
