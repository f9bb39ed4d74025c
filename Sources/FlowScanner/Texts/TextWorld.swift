/// What lies outside a text machine: the strings of the app, views that only keep their arguments, and the values of an earlier run.
struct TextWorld: OutsideCode, MachineObserver {
    private static let mostKept: Int = 64

    unowned let texts: TextMachine

    var plainTypes: Set<String> {
        ["View", "AnyView", "LocalizedStringKey", "LocalizedStringResource", "CGFloat", "UIColor", "UIImage"]
    }
    private var machine: Machine { texts.machine }
    private var localization: Localization { Localization(texts: texts) }

    /// A text under `if let` is fixed where the object is sure to be there.
    func didConstruct(_ object: Instance) {
        guard !object.type.isExternal,
            !machine.initializers(of: object.type).contains(where: { $0.declaration.modifiers.contains(.failable) })
        else { return }
        object.presence = .yes
    }

    func willCall(_ callable: Callable, named name: String?) { texts.calledClosures.insert(callable) }

    func didTakeBranch(giving result: Value) { texts.sitting?.noteBranch(giving: result) }

    func didBranch(_ expression: Expression, in scope: Scope, giving result: Value) {
        texts.sitting?.noteChoice(giving: result)
    }

    func handle(_ change: Slot.Change, to name: String, of instance: Instance) -> Bool {
        texts.sitting?.note(change, to: name, of: instance)
        if texts.items != nil, instance.type.isExternal, instance.partName != "detailTextLabel",
            change.value != [.nothing],
            let shown = text(shownBy: change, to: name, of: instance)
        {
            texts.written.append((shown, change.context.guards))
            // No later text can be its rival.
            if change.context.guards == nil { machine.limits.steps = 0 }
        }
        // Each query would else leave its values in what all of them share, such as a theme.
        if let slot = instance.existingSlot(name), slot.value.count > Self.mostKept { slot.value = [.unknown] }
        return false
    }

    /// The row whose cell is being made has one item.
    func narrowed(_ subject: Value, by cases: [Case]) -> Value {
        guard let items = texts.items else { return subject }
        let names = cases.flatMap(\.patterns).compactMap {
            if case .enumCase(let name, _, _) = $0.unwrapped { name } else { nil }
        }
        let type = subject.firstResult(machine.type(of:))
        guard
            let item = items.first(where: {
                $0.type != nil && $0.type === type || (type == nil || $0.type == nil) && names.contains($0.name)
            })
        else { return subject }
        texts.narrowings += 1
        texts.hasUsedItem = texts.hasUsedItem || names.contains(item.name)
        return [
            .tagged(
                item.value.map(withTexts) ?? subject.tags.first { $0.name == item.name }
                    ?? Tagged(name: item.name, type: item.type ?? type))
        ]
    }

    func intercept(_ name: String, sentTo receiver: Atom, _ arguments: [Actual]) -> Interception? {
        // A view's property may share its name with a modifier, as `font` often does.
        if let view = receiver.object, view.isCreated, texts.index.isSwiftUIView(view.type),
            case let members = texts.index.members(named: name, of: view.type), members.methods.isEmpty,
            let field = members.field?.declaration, field.wrappers.isEmpty || field.modifiers.contains(.private),
            field.type?.form != .function,
            machine.calls.stack.last?.scope.frame.receiver != receiver
        {
            return .outside
        }
        return localization.generatedLookUp(name, sentTo: receiver, arguments).map(Interception.answered)
    }

    func respond(to call: Invocation) -> Value {
        if let answer = localization.respond(to: call) { return answer }
        if let made = Control.configuration(madeBy: call, in: machine) { return made }
        ViewSetUp(index: texts.index).note(call)
        if let answer = texts.sitting?.respond(to: call) { return answer }
        for case .selector(let selector) in call.arguments.values where call.name == "addTarget" {
            for button in call.objects { call.first.objects.first?.senders.append((selector, button)) }
        }
        if call.name == "dequeueConfiguredReusableCell", let setUp = call.first.objects.first?.arguments.last {
            let cell = machine.makeInstance(of: texts.index.external("UICollectionViewCell"), .assumed)
            let typed = call.first.objects.first?.typeArguments.first.map { machine.assume($0) } ?? [.object(cell)]
            _ = machine.call(
                setUp.value, [Actual(value: typed)] + call.arguments.dropFirst().map { Actual(value: $0.value) })
            return typed
        }
        if call.name == "dequeueReusableCell" || call.name == "defaultContentConfiguration" {
            return [.object(machine.makeInstance(of: texts.index.unknownType, .assumed))]
        }
        if call.configuresReceiver(in: texts.index) { machine.runClosures(in: call.arguments, with: call.receivers) }
        guard let receiver = call.objects.first else { return [.unknown] }
        if ["map", "flatMap"].contains(call.name), !receiver.type.isExternal, let mapped = machine.callOnElements(call)
        {
            return mapped
        }
        // A modifier gives its view back.
        return receiver.isCreated
            ? call.receivers
            : call.arguments.allSatisfy({ $0.label == "preferredLanguages" })
                ? machine.part(call.name, of: receiver) : [.unknown]
    }

    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        type.isExternal ? localization.construct(type.name, arguments) : texts.sitting?.construct(type, arguments)
    }

    /// An initializer that the app adds to a library's view ends in one of the library's.
    func initialize(_ instance: Instance, _ arguments: [Actual]) {
        if instance.type.isExternal && instance.arguments.isEmpty { instance.arguments = arguments }
    }

    func read(_ name: String, of receiver: Atom) -> Value? {
        // The way to a generated accessor is its key, also through the types that it is nested in.
        if case .type(let type) = receiver, type.isExternal, name.looksLikeType, !type.name.hasPrefix("UI"),
            !Plain.isType(type.name), texts.index.nested(name, in: type) == nil,
            texts.index.resources.hasKeys(under: name),
            texts.index.topLevel(name, inModule: type.name, near: nil) == nil
        {
            return machine.part(name, of: machine.staticHolder(for: type))
        }
        if case .text = receiver {
            return machine.extensions(named: name, of: receiver) == nil
                ? localization.member(name, of: [receiver]) : nil
        }
        if let tagged = receiver.tagged,
            let item = texts.items?.first(where: { $0.type != nil && $0.type === tagged.type })
        {
            (texts.hasUsedItem, texts.narrowings) = (true, texts.narrowings + 1)
            return item.name == tagged.name ? nil : []
        }
        guard let object = receiver.object else { return nil }
        if object.type.keyword == .enum, case let known = texts.narrowed([receiver]), known != [receiver] {
            return machine.read(name, of: known)
        }
        let field = machine.field(named: name, of: object)
        guard field?.declaration.getter == nil, let slot = object.existingSlot(name) else { return nil }
        // A sketch must find a subview or a subject again with all that was put into it.
        if texts.sitting != nil, slot.value.count == 1, let view = slot.value[0].object, view.isCreated,
            SymbolIndex.namesUIKitView(view.type.name) || view.type.name.hasSuffix(in: ["Relay", "Subject"])
        {
            return slot.value
        }
        let frame = field.map { Frame(of: $0, receiver: receiver) }
        let isConstant = field?.declaration.modifiers.contains(.constant) == true
        let initial: Written? =
            isConstant
            ? frame.flatMap { frame in field?.declaration.initializer.map { ($0, Scope(frame: frame)) } } : nil
        guard let written = slot.written.nonEmpty ?? initial.map({ [$0] }), slot.value.bindings.isEmpty else {
            return nil
        }
        let isBlank = slot.value.objects.allSatisfy { view in
            view.captions.isEmpty && (view.postponedCalls.isEmpty || texts.sitting != nil)
                && !(isConstant && view.isCreated && view.type.name == "UILabel"
                    && view.slots.contains { !$0.changes.isEmpty && ["text", "attributedText"].contains($0.name) })
        }
        guard !texts.isSettled(slot.value), isBlank else {
            return texts.narrowed(slot.value)
        }
        let value = onceForAllRows(slot) {
            again(.property(slot), written, as: field?.declaration.type, in: frame)
        }
        // What is put into a subview must be there for later queries.
        if isConstant, let value, value.count == 1, value[0].object?.isCreated == true,
            texts.index.isUIKitView(object.type)
        {
            slot.value = value
        }
        // A count or a list goes on changing after its first assignments.
        return value.map { !isConstant && $0.contains(where: \.isMeasure) ? $0.union([.unknown]) : $0 }
    }

    func value(ofVariable position: Int, in scope: Scope) -> Value? {
        let variable = scope.variables[position]
        guard variable.isConstant || variable.written != nil else { return nil }
        guard let written = variable.written, !texts.isSettled(variable.value) else {
            return texts.narrowed(variable.value)
        }
        return again(
            .variable(position, of: scope),
            [(written.expression, written.scope ?? scope)],
            as: variable.type, in: scope.frame)
    }

    func assume(_ type: NamedType, isFresh: Bool, for user: Atom?) -> Value {
        texts.narrowed([.object(machine.makeInstance(of: type, .assumed))])
    }

    /// A generated accessor whose code is missing is known only by the way to it.
    func isSignificant(_ atom: Atom) -> Bool { atom.object?.whole != nil }
    func impliedArguments(for instance: Instance) -> [Actual]? {
        UIKitCalls.impliedArguments(for: instance, in: machine)
    }
    func knowledge(of type: NamedType) -> TypeKnowledge {
        Localization.styledTexts.contains(type.name) ? .text : .unfamiliar
    }

    /// Two of SwiftUI's texts that are both fixed are one.
    func sum(of left: Instance, and right: Instance) -> Value? {
        let pieces = [left, right].compactMap { text -> String? in
            guard text.type.libraryName == "Text", let written = text.arguments.first.map(texts.value(of:)),
                let literal = written.plain?.text
            else { return nil }
            return texts.index.resources.text(forKey: literal, table: nil, near: texts.file) ?? literal
        }
        return pieces.count == 2 ? machine.construct(left.type, [Actual(value: [.text(pieces.joined())])]) : nil
    }

    /// The run that made the case left out the code that gives its texts.
    private func withTexts(_ item: Tagged) -> Tagged {
        item.with(type: item.type, payload: item.payload.map { Actual(label: $0.label, value: texts.value(of: $0)) })
    }

    /// A label's own helper that restyles its attributed text shows the one text that it was given.
    private func text(shownBy change: Slot.Change, to name: String, of label: Instance) -> Value? {
        guard name == "attributedText" else { return name == "text" ? change.value : nil }
        guard let scope = machine.calls.stack.last?.scope, scope.frame.receiver == .object(label) else { return nil }
        let given = scope.variables.map(\.value).filter { !$0.texts.isEmpty }
        return given.count == 1 ? given[0] : nil
    }

    private func onceForAllRows(_ slot: Slot, _ work: () -> Value?) -> Value? {
        guard let types = texts.items?.map(\.type), !types.contains(nil),
            texts.revised[.property(slot)] == nil
        else { return work() }
        let property = TextMachine.RowProperty(slot: slot, itemTypes: types)
        if let known = texts.ofAllRows[property] { return known }
        let (narrowings, written, isOutermost) = (
            texts.narrowings, texts.written.count, !texts.revised.values.contains(nil)
        )
        let value = work()
        if isOutermost && narrowings == texts.narrowings && written == texts.written.count && !machine.isExhausted {
            texts.ofAllRows[property] = value
        }
        return value
    }

    private func again(_ place: TextMachine.Place, _ written: [Written], as type: TypeReference?, in frame: Frame?)
        -> Value?
    {
        if let known = texts.revised[place] { return known }
        texts.revised[place] = .some(nil)
        let value: Value = written.reduce([]) { $0.union(machine.evaluate($1.expression, in: $1.scope)) }
        let typed = texts.narrowed(frame.map { machine.coerce(value, to: type, in: $0) } ?? value)
        texts.revised[place] = typed
        return typed
    }
}

extension Pattern {
    fileprivate var unwrapped: Pattern { if case .unwrap(let inner) = self { inner } else { self } }
}
