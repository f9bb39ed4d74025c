import FlowGraph

/// Says what a user does to set an event off: which kind of control, with which icon, and what must be opened first.
final class Touches {
    private typealias Touch = Transition.Touch

    private static let deepest: Int = 6
    private static let iconLabels: Set<String?> = ["systemName", "systemImage", "named", "resource", "systemSymbol"]
    /// The handlers whose controls are hidden until a gesture brings them up.
    private static let revealing: [String] = [
        "contextMenu", "swipeActions", "trailingSwipe", "leadingSwipe", "editActionsFor",
    ]

    private let controls: ControlTexts
    /// The menu or the layout that a view is in, and the button that opens a `UIMenu`.
    private var holders: [Instance: Instance] = [:]
    private var known: [Control: [Touch]] = [:]

    init(_ controls: ControlTexts, objects: [Instance]) {
        self.controls = controls
        for object in objects {
            let inner =
                object.type.libraryName == "UIMenu"
                ? object.arguments.values
                : object.birth.isRendering ? object.contents : object.arguments["menu"] ?? []
            for view in inner.objects + (object.existingSlot("menu")?.value.objects ?? []) { holders[view] = object }
        }
    }

    private var labels: ViewLabels { ViewLabels(texts: controls.texts) }

    /// `nil` where the move's `control` and `trigger` say all that is known.
    func of(_ cause: Cause, control text: String?, trigger: String?) -> [Transition.Touch]? {
        guard let control = cause.control else {
            return cause.handler.flatMap { $0 == trigger ? nil : [Touch(.handled, handler: $0)] }
        }
        var touches = known[control] ?? openers(of: control, on: cause.screen) + [touch(control)]
        known[control] = touches
        guard let text else { return touches }
        (touches[touches.count - 1].text, touches[touches.count - 1].icon) = (text, nil)
        return touches.count == 1 && touches[0].identifier == nil ? nil : touches
    }

    private func touch(_ control: Control) -> Touch {
        if case .row = control.source { return Touch(.row) }
        var touch = controls.texts.query { () -> Touch in
            let views = controls.views(of: control)
            return Touch(
                views.first.map(kind) ?? .button, icon: views.firstResult { self.icon(of: $0) },
                identifier: views.firstResult(labels.identifier))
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
    private func openers(of control: Control, on screen: Instance?) -> [Touch] {
        guard case .object(let view, _) = control.source else { return [] }
        if view.type.libraryName == "UIAlertAction" {
            guard let earlier = view.birth.cause.control, earlier !== control, view.birth.cause.screen === screen
            else { return [] }
            var opener = touch(earlier)
            opener.text = controls.text(of: earlier, assuming: [view.birth.assumptions])
            return openers(of: earlier, on: screen) + [opener]
        }
        var found: [Touch] = []
        for outer in surroundings(of: view) {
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
    private func surroundings(of view: Instance) -> [Instance] {
        var seen: Set<Instance> = [view]
        return Array(
            sequence(first: view) { [holders] inner in
                let maker = inner.birth.actor.screen.flatMap { $0.isVisited || !$0.birth.isRendering ? nil : $0 }
                return (holders[inner] ?? maker).flatMap { seen.insert($0).inserted ? $0 : nil }
            })
    }

    private func isInline(_ menu: Instance) -> Bool {
        holders[menu]?.type.libraryName == "UIMenu"
            && menu.arguments["options"]?.tags.contains { $0.name == "displayInline" } == true
    }

    private func menu(_ view: Instance) -> Touch {
        controls.texts.query {
            let text = labels.reading(of: view).text.flatMap { $0.isEmpty ? nil : $0 }
            return Touch(
                .menu, text: text, icon: text == nil ? icon(of: view) : nil, identifier: labels.identifier(of: view))
        }
    }

    private func icon(of view: Instance, depth: Int = 0) -> String? {
        guard depth < Self.deepest else { return nil }
        let isImage = view.type.libraryName == "Image"
        if let named = view.arguments.first(where: { Self.iconLabels.contains($0.label) || isImage && $0.label == nil })
        {
            return name(in: controls.texts.value(of: named), depth: depth)
        }
        let given =
            view.arguments.filter { ["image", "label", "customView", "primaryAction"].contains($0.label) }.nonEmpty
            ?? view.captions.filter { $0.role == .icon }.map(\.argument).nonEmpty
            ?? view.arguments.filter { $0.isTrailing && view.arguments["action"] != nil }
        let value =
            given.flatMap(labels.built).nonEmpty ?? view.existingSlot("image").flatMap(labels.assigned)
            ?? view.arguments["barButtonSystemItem"] ?? view.arguments["systemItem"] ?? []
        return name(in: value, depth: depth)
    }

    private func name(in value: Value, depth: Int) -> String? {
        guard value.known.count == 1, let only = value.known.first else { return nil }
        if let tagged = only.tagged { return tagged.payload.isEmpty ? tagged.name : nil }
        return only.plain?.text ?? only.object.flatMap { icon(of: $0, depth: depth + 1) }
    }
}
