import FlowSupport

/// Reads the text that a button, a row or a label shows first.
struct ViewLabels {
    enum Reading: Equatable {
        /// An icon or a spacer, so that the next view may have the text.
        case blank
        /// It has a text, but not a fixed one.
        case unknown
        case text(String)
        /// These at times, as its state has it.
        case sometimes([String])

        var text: String? { if case .text(let text) = self { text } else { nil } }
        var wordings: [String]? { if case .sometimes(let texts) = self { texts } else { nil } }
    }

    private static let mostWordings: Int = 3
    /// SwiftUI's views whose first argument is their text.
    static let titled: Set<String> = [
        "Text", "Label", "Button", "NavigationLink", "Menu", "Link", "Toggle", "Tab", "LabeledContent", "FlowLink",
        "TextState", "TextField", "SecureField", "Picker", "DatePicker",
    ]
    /// Those whose first closure is no label.
    private static let controls: Set<String> = ["Button", "NavigationLink", "Menu", "Tab", "FlowLink"]
    private static let systemItems: Set<String> = [
        "done", "cancel", "edit", "save", "add", "close", "search", "compose", "undo", "redo",
    ]
    /// Each stack and group is a level, and a styled row has a dozen of them above its text.
    private static let deepest: Int = 24
    /// Views that refer to each other are read without running code, so no budget of steps ends that.
    private static let mostViews: Int = 2_000
    /// What a UIKit subview counts for.
    private static let levelsOfASubview: Int = 6

    unowned let texts: TextMachine

    private var machine: Machine { texts.machine }
    private var index: SymbolIndex { texts.index }

    func reading(of value: Value, depth: Int = 0) -> Reading {
        if let text = Localization(texts: texts).text(of: value) { return .text(text) }
        guard value.texts.isEmpty else {
            // An emoji is an icon.
            if value.plain?.text?.unicodeScalars.first?.properties.isEmojiPresentation == true { return .blank }
            let wordings =
                value.count > Self.mostWordings ? [] : value.compactMap { Localization(texts: texts).text(of: [$0]) }
            return wordings.isEmpty ? .unknown : .sometimes(wordings)
        }
        guard depth < Self.deepest else { return .unknown }
        if let tagged = value.tags.first {
            return value.count == 1 ? title(among: ArgumentList(tagged), depth: depth + 1) ?? .unknown : .unknown
        }
        let views = value.objects.filter(\.isCreated)
        guard !views.isEmpty else { return value.allSatisfy { $0 == .nothing } ? .blank : .unknown }
        var first: Reading?
        for view in views where first == nil || view.birth.guards != nil {
            let next = reading(of: view, depth: depth + 1)
            guard next != .blank else { continue }
            // Of two texts that each depend on a condition, neither is fixed.
            if let first { return first == next ? first : .unknown }
            guard view.birth.guards != nil else { return next }
            first = next
        }
        return first ?? .blank
    }

    /// An icon goes by its accessibility label.
    func reading(of view: Instance, depth: Int = 0) -> Reading {
        texts.viewsRead += 1
        guard texts.viewsRead <= Self.mostViews else { return .unknown }
        texts.finishSettingUp(view)
        let shown = caption(.title, of: view, depth: depth) ?? ownReading(of: view, depth: depth)
        guard shown == .blank else { return shown }
        if let over = caption(.overlay, of: view, depth: depth), over.text != nil { return over }
        return caption(.accessibility, of: view, depth: depth) ?? property(["accessibilityLabel"], of: view) ?? .blank
    }

    func caption(_ role: Control.Caption.Role, of view: Instance, depth: Int = 0) -> Reading? {
        let readings = view.captions.filter { $0.role == role }.map {
            reading(of: built($0.argument), depth: depth + 1)
        }
        return readings.first.map { first in readings.allSatisfy { $0 == first } ? first : .unknown }
    }

    /// It is taken as written, since it often looks like the key of a text.
    func identifier(of view: Instance) -> String? {
        let given =
            view.captions.last { $0.role == .identifier }.map { built($0.argument) }
            ?? view.existingSlot("accessibilityIdentifier").flatMap(assigned)
        return given?.known.plain?.text
    }

    /// The first argument that is a text for the user.
    func title(among list: ArgumentList, depth: Int = 0) -> Reading? {
        let isDeclared = list.isDeclared(in: index)
        return list.titles(in: index, reading: built).firstResult { argument in
            let value = self.built(argument)
            return isDeclared && value.isIdentifier(in: index) ? nil : self.reading(of: value, depth: depth + 1)
        }
    }

    /// What was assigned at the end of a chain of properties.
    func property(_ path: [String], of object: Instance) -> Reading? {
        guard let name = path.first, let slot = object.existingSlot(name) else { return nil }
        guard path.count == 1 else {
            func inner(_ holders: Value) -> Reading? {
                let readings = holders.objects.compactMap { property(Array(path.dropFirst()), of: $0) }
                return readings.first { $0.text != nil } ?? readings.first
            }
            return inner(slot.value)
                ?? (slot.value.objects.contains(where: \.isCreated) ? nil : assigned(to: slot).flatMap(inner))
        }
        return assigned(to: slot).map { reading(of: $0) }
    }

    func assigned(to slot: Slot) -> Value? {
        guard !slot.changes.isEmpty else { return nil }
        // What this machine has assigned itself is already worked out.
        return slot.written.isEmpty && slot.field == nil
            ? slot.changes.reduce([]) { $0.union($1.value) } : machine.read(slot.name, of: .object(slot.owner))
    }

    /// The views that a view is made of.
    func children(of view: Instance) -> Value {
        guard view.type.isExternal else {
            return index.isSwiftUIView(view.type)
                ? machine.scoped {
                    machine.context.guards = nil
                    return machine.read("body", of: .object(view))
                } : []
        }
        return view.arguments.filter {
            !$0.value.functions.isEmpty && [nil, "content", "label", "actions"].contains($0.label)
        }.flatMap(built)
    }

    private func ownReading(of view: Instance, depth: Int) -> Reading {
        let (name, arguments) = (view.type.simpleName, view.arguments)
        if index.isSwiftUIView(view.type) {
            let shown = reading(of: children(of: view), depth: depth)
            // One that is given nothing but a text only styles that.
            guard shown == .unknown || shown.wordings != nil, let first = arguments.first, first.label == nil,
                case let given = texts.value(of: first), !given.texts.isEmpty
            else { return shown }
            return reading(of: given, depth: depth)
        }
        if view.type.isExternal && Self.titled.contains(name) {
            if let first = arguments.first, first.label == nil, first.value.functions.isEmpty {
                return reading(of: texts.value(of: first), depth: depth)
            }
            if arguments.first?.label != nil, title(among: ArgumentList(arguments), depth: depth) == nil,
                let passed = textPassedOn(by: view, depth: depth)
            {
                return passed
            }
            let closures = arguments.filter { !$0.value.functions.isEmpty }
            let hasOtherUse =
                arguments.contains { ["action", "destination", "value", "state", "to"].contains($0.label) }
                && name != "Tab"
            let label = Self.controls.contains(name) && !hasOtherUse ? nil : closures.first { $0.label == nil }
            return title(among: ArgumentList(arguments), depth: depth) ?? label.map {
                reading(of: built($0), depth: depth)
            } ?? .blank
        }
        if let item = (arguments["barButtonSystemItem"] ?? arguments["systemItem"])?.tags.first {
            return Self.systemItems.contains(item.name) ? .text(item.name.withCapital) : .blank
        }
        for setUp in view.captions where setUp.role == .setUp {
            _ = machine.call(setUp.argument.value, [Actual(value: [.object(view)])])
        }
        if let update = view.existingSlot("configurationUpdateHandler")?.value {
            let configuration = view.slot("configuration")
            if configuration.value.objects.isEmpty {
                configuration.value = [.object(machine.makeInstance(of: index.external("Configuration"), .created))]
            }
            _ = machine.call(update, [Actual(value: [.object(view)])])
        }
        let paths = [
            ["title"], ["attributedTitle"], ["text"], ["attributedText"], ["placeholder"], ["configuration", "title"],
            ["configuration", "attributedTitle"],
            ["textLabel", "text"],
            ["titleLabel", "text"],
        ]
        if let found = paths.firstResult({ isOwn($0[0], of: view) ? nil : property($0, of: view) })
            ?? title(among: ArgumentList(view), depth: depth) ?? textKept(by: view)
            ?? textPassedOn(by: view, depth: depth)
        {
            guard let wordings = found.wordings, wordings.count == 1 else { return found }
            return isOnlyText(wordings[0], keptBy: view) ? .text(wordings[0]) : found
        }
        if let given = arguments.first(where: { ["primaryAction", "configuration", "customView"].contains($0.label) })
            .map({ $0.value.objects.contains(where: \.isCreated) ? $0.value : texts.value(of: $0) })
        {
            if let inner = given.objects.first { return reading(of: inner, depth: depth + 1) }
            if let preset = given.tags.first.flatMap({ title(among: ArgumentList($0), depth: depth) }) { return preset }
        }
        if let outlet = view.outlet,
            let text = index.resources.interface(of: outlet.owner.simpleName)?.outlets[outlet.name]
        {
            return .text(text)
        }
        if index.isUIKitView(view.type) && !view.isInitialized {
            machine.initialize(view)
            return reading(of: view, depth: depth)
        }
        let subviews = view.subviews.nonEmpty ?? view.arguments["arrangedSubviews"]?.elements.objects ?? []
        if depth < Self.deepest,
            let first = subviews.lazy.map({ reading(of: $0, depth: depth + Self.levelsOfASubview) }).first(where: {
                $0 != .blank
            })
        {
            return first
        }
        let isLayout = SwiftUIViews.layouts.contains(name) || SwiftUIViews.contentContainers.contains(name)
        return isLayout && view.type.isExternal ? reading(of: children(of: view), depth: depth) : .blank
    }

    /// What an initializer that the app adds to a library's type gives to the library's own.
    private func textPassedOn(by view: Instance, depth: Int) -> Reading? {
        guard view.type.isExternal, !view.arguments.isEmpty, index.listings[view.type.simpleName] != nil,
            depth < Self.deepest,
            let own = machine.select(from: machine.initializers(of: view.type), for: view.arguments).first
        else { return nil }
        let plain = machine.makeInstance(of: view.type, .created)
        plain.isInitialized = true
        _ = machine.invoke(own, on: .object(plain), view.arguments)
        return ownReading(of: plain, depth: depth + Self.levelsOfASubview).text.map(Reading.text)
    }

    /// Unseen code cannot write to a private property, though it is handed the view.
    private func isOnlyText(_ text: String, keptBy view: Instance) -> Bool {
        view.slots.contains { slot in
            slot.field?.declaration.modifiers.contains(.private) == true && !slot.changes.isEmpty
                && reading(of: slot.changes.reduce([]) { $0.union($1.value) }) == .text(text)
        }
    }

    private func isOwn(_ property: String, of view: Instance) -> Bool {
        !view.type.isExternal
            && index.members(named: property, of: view.type).field?.declaration.modifiers.contains(.override) == false
    }

    /// The app's own views keep it in a property or a label of their own, or under a library's namespace.
    private func textKept(by view: Instance) -> Reading? {
        guard !view.type.isExternal else { return nil }
        let own = view.slots.filter { $0.name != "detailTextLabel" }
        let namespaced = own.filter { !isOwn($0.name, of: view) }.flatMap(\.value.objects).flatMap(\.slots)
        return (own + namespaced).firstResult { slot in
            let declared = index.members(named: slot.name, of: slot.owner.type).field?.declaration
            let isText = declared.map { $0.type?.isText ?? $0.initializer?.isText ?? false } ?? slot.name.namesTitle
            if isText, declared != nil, let value = assigned(to: slot),
                value.isIdentifier(in: index)
                    || !TextUses(index: index).isForUser(value, in: slot.name, of: slot.owner.type)
            {
                return nil
            }
            let found = property(isText ? [slot.name] : [slot.name, "text"], of: slot.owner)
            return found == .blank ? nil : found
        }
    }

    /// An argument's value, or what it builds.
    func built(_ argument: Actual) -> Value {
        machine.scoped {
            machine.context.guards = nil
            let value = texts.value(of: argument)
            return value.functions.isEmpty ? value : machine.call(value, [])
        }
    }
}
