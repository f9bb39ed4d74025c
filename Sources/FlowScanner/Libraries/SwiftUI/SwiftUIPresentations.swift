import FlowGraph

/// SwiftUI's sheets, links and paths, which show a view when some state changes.
final class SwiftUIPresentations: LibraryModel {
    /// A view that is built for a value.
    private final class Destination {
        let manner: Manner
        let type: NamedType?
        let build: (Value) -> Value
        let context: Context
        var slots: [Slot] = []
        var shown: Set<NamedType> = []
        /// What it has built for each route.
        var built: [Likeness: Value] = [:]

        init(_ manner: Manner, type: NamedType? = nil, context: Context, build: @escaping (Value) -> Value) {
            self.manner = manner
            self.type = type
            self.context = context
            self.build = build
        }
    }

    /// The same for each run of one modifier on the same state or type.
    private struct Registration: Hashable {
        let content: Callable.Source?
        let position: SourcePosition
        let names: [String]
        let owners: [Likeness]
    }

    /// The same for each time that one action on one screen sends one value the same way.
    private struct Push: Hashable {
        let content: Callable.Source?
        let names: [String]
        let data: Likeness
        let screen: Instance?
        let part: Instance?
        let trigger: String?
        let link: LinkPattern?
    }

    /// A screen may well open this many by itself, through state that is not seen to be set.
    private static let mostSwept: Int = 8

    private static let manners: [String: Manner] = [
        "sheet": Manner(.present, style: .sheet), "fullScreenCover": Manner(.present, style: .fullScreen),
        "popover": Manner(.present, style: .popover), "navigationDestination": Manner(.push),
        "inspector": Manner(.detail),
    ]

    static let vocabulary: Vocabulary = Vocabulary(
        moves: Array(manners.keys) + ["NavigationLink", "NavigationPath", "onOpenURL", "onContinueUserActivity"])

    let stage: Stage
    private var destinations: [Destination] = []
    /// The destinations of one piece of source share whether any has shown something.
    private var showing: Set<SourcePosition> = []
    /// The types whose links were seen. Another stack's destination for one of them waits for none that was not.
    private var sent: Set<NamedType> = []
    private var swept: Set<SourcePosition> = []
    private var registered: Set<Registration> = []
    private var paths: Set<Slot> = []
    /// The selection of the list whose rows are being made.
    private var selection: [Slot] = []
    private var followed: Set<Push> = []
    /// The screens that each link's event has shown.
    private var opened: [Int: Set<NamedType>] = [:]
    /// Every value that is put on a path or sent by a link.
    private lazy var pushes: Slot = machine.temporarySlot(holding: [])

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        if call.name == "case", !call.receivers.bindings.isEmpty {
            return cases.narrowed(call.receivers.bindings, by: call.first).map(Atom.binding)
        }
        if call.name == "tag", let row = call.objects.first { _ = select(call.first, by: row) }
        // A router from a package is taken at its word.
        if ["navigate", "push"].contains(call.name.firstWord),
            call.objects.contains(where: { $0.type.isExternal && !$0.type.name.isEmpty }),
            !call.first.tags.isEmpty, !destinations.isEmpty, machine.context.cause.screen != nil
        {
            push(call.first.tags.map(Atom.tagged))
        }
        if !call.first.tags.isEmpty, NavigationVerb.forwardKind(of: call.name, []) == .present,
            let router = call.objects.first(where: { $0.type.isExternal && !$0.type.name.isEmpty }),
            let slot = destinations.lazy.filter({ $0.manner.kind == .present }).flatMap(\.slots).first(where: {
                $0.owner === router
            })
        {
            machine.write(call.first, manner: .replace, to: slot)
            return []
        }
        guard let manner = Self.manners[call.name] ?? manner(ofLookalike: call),
            let content = call.arguments.last(where: { !$0.value.functions.isEmpty && $0.label != "onDismiss" })
        else { return nil }
        for action in call.arguments["onDismiss"]?.functions ?? [] {
            stage.escape(action, into: nil, name: "onDismiss")
        }
        if let types = call.arguments["for"] {
            // An associated type, such as `Order.ID`, is known only by its name.
            let name = call.arguments.first?.written.flatMap {
                if case .member(let type?, "self") = $0.expression { type.lastName } else { nil }
            }
            let element: String? =
                switch call.arguments.first?.written?.expression {
                case .member(.array(let elements), "self"): elements.first?.lastName
                case .member(.dictionary, "self"): ":"
                case .member(.type(let type), "self") where type.isCollection: Self.element(of: type)
                default: nil
                }
            addDestination(for: element.map(listType) ?? types.types.first ?? name.map(index.external), content)
        } else {
            present(
                content, manner,
                when: cases.narrowed(
                    state(of: call.arguments.first), by: call.arguments["case"] ?? call.arguments["state"]), tag: nil)
        }
        return SwiftUIViews.modified(call.receivers)
    }

    func read(_ name: String, ofValue atom: Atom) -> Value? {
        guard case .binding(let slot) = atom, cases.hasCase(name, in: slot) else { return nil }
        return [.binding(cases.slot(forCase: name, in: slot))]
    }

    /// A custom binding stands for the state that its getter reads.
    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard type.isExternal else { return nil }
        if type.name == "NavigationLinkStore" || type.name == "NavigationLink" && arguments["unwrapping"] != nil {
            return link(toCase: arguments)
        }
        guard type.name == "Binding" else { return nil }
        guard let getter = arguments.first?.value.functions.first else { return arguments.values }
        let slots = machine.watchingReads { machine.call(getter, []) }.slots
        for setter in arguments.dropFirst().flatMap(\.value.functions) where slots.isEmpty {
            stage.escape(setter, into: nil, name: nil)
        }
        // Of several properties that the getter reads, the setter writes the one that matters.
        let written = arguments.dropFirst().flatMap(\.value.functions).flatMap { setter -> [Expression] in
            if case .closure(let function, _) = setter.target { function.body } else { [] }
        }.mentionedNames
        let plain = slots.filter(\.value.bindings.isEmpty)
        let state = plain.last { written.contains($0.name) } ?? plain.last
        return state.map { [.binding(cases.slot(testing: $0, by: getter))] } ?? [.unknown]
    }

    func initialize(_ view: Instance, _ arguments: [Actual]) -> Bool {
        if let content = arguments.last, content.label == "destination", stage.role(of: view) == .stack {
            // UIKitNavigation's stack is driven by a path as SwiftUI's is.
            present(content, Manner(.push), when: arguments["path"]?.bindings ?? [], tag: nil)
            stage.place(machine.runClosures(in: arguments.dropLast(), with: []), Manner(.root), on: view)
            return true
        }
        if view.type.libraryName == "NavigationLink", let target = arguments["to"] {
            machine.scoped {
                machine.context.cause.control = Control(.object(view))
                stage.showRoutes(target, as: .push)
            }
            view.contents = machine.runClosures(in: arguments, with: [])
            return true
        }
        if view.type.libraryName == "NavigationStack" {
            let paths = arguments["path"]?.bindings ?? []
            guard let content = arguments.first(where: { $0.label == "destination" }) else {
                for path in paths { follow(path) }
                return false
            }
            present(content, Manner(.push), when: paths, tag: nil)
            view.contents = machine.runClosures(in: arguments.filter { $0.label != "destination" }, with: [])
            return true
        }
        if view.type.libraryName == "List", let bound = arguments["selection"]?.bindings, !bound.isEmpty {
            let outer = selection
            selection = bound
            defer { selection = outer }
            view.contents = machine.runClosures(forEachElementIn: arguments)
            return true
        }
        guard view.type.libraryName == "NavigationLink" else { return false }
        let cause = machine.context.cause
        machine.context.cause.control = Control(.object(view))
        defer { machine.context.cause = cause }
        if let value = arguments["value"] {
            stage.noteCall(at: machine.context.position, isResolved: value.contains(where: isTyped))
            let typed = value.contains(where: isTyped) ? value.known : value
            let list = arguments.first { $0.label == "value" }.flatMap(listType).map { [Atom.type($0)] }
            if !select(value, by: view) { push(list ?? typed) }
        } else if arguments["state"] != nil {
            return false
        } else if let content = arguments.first(where: { $0.label == "destination" })
            ?? arguments.first(where: { !$0.value.functions.isEmpty })
        {
            // The destination is built again as it is shown, and is no part of this screen.
            for view in Self.views(in: content.value) { view.isDestination = true }
            if let binding = arguments.first(where: { $0.label == "isActive" || $0.label == "selection" }) {
                present(content, Manner(.push), when: state(of: binding), tag: arguments["tag"])
            } else {
                show(Destination(Manner(.push), context: machine.context, build: builder(content)), for: [.unknown])
            }
        }
        if let label = arguments.last,
            label.label == "label" || (arguments["destination"] ?? arguments["value"]) != nil && label.isTrailing
        {
            machine.context.cause = cause
            view.contents = machine.runClosures(in: [label], with: [])
        }
        // One that state can set off is tapped too, unless it has nothing to see.
        if (arguments["isActive"] ?? arguments["selection"]) != nil,
            let content = arguments.first(where: { $0.label == "destination" }),
            view.contents.objects.contains(where: {
                !SwiftUIViews.blanks.contains($0.type.libraryName) && $0.arguments.values != [.text("")]
            })
        {
            machine.context.cause.control = Control(.object(view))
            show(Destination(Manner(.push), context: machine.context, build: builder(content)), for: [.unknown])
        }
        return true
    }

    private func add(_ destination: Destination) {
        destinations.append(destination)
        if swept.insert(destination.context.position).inserted { stage.atLast { [unowned self] in sweep(destination) } }
    }

    /// Shows what a destination can show, for values that nothing was seen to set.
    private func sweep(_ destination: Destination) {
        let (isOfAgent, hasShown) = (isOfAgent(destination), showing.contains(destination.context.position))
        guard isOfAgent || !hasShown && !(destination.type.map(sent.contains) ?? false) else { return }
        var cause = Cause(isOfAgent ? .unknown : destination.context.cause.origin)
        cause.part = destination.context.cause.part
        stage.event(cause, as: destination.context.actor, isRerun: hasShown) {
            machine.context.position = destination.context.position
            let declared: Value =
                destination.type.map { machine.assume($0) }
                ?? destination.slots.flatMap { machine.read($0).objects.map(Atom.object) }
            show(destination, for: narrowed(declared, for: destination).nonEmpty ?? [.unknown], isSwept: true)
        }
    }

    /// Whether the state behind it is that of an object which makes screens, and so no one screen's.
    private func isOfAgent(_ destination: Destination) -> Bool {
        destination.context.actor == .app || states(of: destination).contains { !$0.owner.screens.isEmpty }
    }

    private func states(of destination: Destination) -> [Slot] {
        destination.type == nil ? destination.slots : destination.context.path.map { [$0] } ?? []
    }

    private var cases: CaseBindings { CaseBindings(stage: stage) }

    /// A link that shows its destination while some state is one case.
    private func link(toCase arguments: [Actual]) -> Value {
        let link = machine.makeInstance(of: index.external("NavigationLink"), .created)
        link.arguments = arguments
        let builders = arguments.filter { !$0.value.functions.isEmpty }
        guard let content = builders.first(where: { $0.label == "destination" }) ?? builders.first else {
            return [.object(link)]
        }
        let bound = state(of: arguments.first { $0.label == "unwrapping" } ?? arguments.first)
        present(
            content, Manner(.push), when: cases.narrowed(bound, by: arguments["case"] ?? arguments["state"]), tag: nil)
        for action in builders.filter({ $0.value != content.value && $0.label != "label" }).values.functions {
            stage.escape(action, into: link, name: nil, control: Control(.object(link)))
        }
        return [.object(link)]
    }

    /// A row of a list with a selection sets that. False where the value is not of the selection's type.
    private func select(_ value: Value, by row: Instance) -> Bool {
        let fitting = selection.filter { slot in
            cases.enumType(of: slot).map { type in value.contains { fits($0, type) } } ?? false
        }
        machine.scoped {
            machine.context.cause.control = Control(.object(row))
            for slot in fitting { machine.write(value, manner: .replace, to: slot) }
        }
        return !fitting.isEmpty
    }

    /// A modifier such as `bottomSheet(item:)`, from a library or built on UIKit, is taken at its word.
    private func manner(ofLookalike call: Invocation) -> Manner? {
        guard ["item", "isPresented"].contains(call.arguments.first?.label),
            !call.first.bindings.isEmpty,
            NavigationVerb.forwardKind(of: call.name, []) == .present, call.name != "actionSheet",
            !index.reach(ofMember: call.name, in: index.external("View")).contains(.moves)
        else { return nil }
        return Manner(.present, style: NavigationVerb.style(of: call.name))
    }

    /// A model that is always there is not what a sheet waits for. Its flags are, once it is looked into.
    private func state(of binding: Actual?) -> [Slot] {
        let slots = evidentState(of: binding)
        guard var again = binding, let written = again.written, slots.count == 1, let field = slots[0].field,
            field.declaration.type?.isOptional != true, let model = slots[0].value.firstResult(\.object),
            model.type.isObservable, !model.isRouter, stage.role(of: model) == .other
        else { return slots }
        model.isRouter = true
        again.value = machine.evaluate(written.expression, in: written.scope)
        return evidentState(of: again)
    }

    /// The property that a binding is to, or that `.constant(…)` reads.
    private func evidentState(of binding: Actual?) -> [Slot] {
        if let derived = binding.flatMap(cases.slot(computedBy:)) { return [derived] }
        guard let written = binding?.written,
            binding?.value.bindings.isEmpty == true
        else {
            return binding?.value.bindings ?? []
        }
        if let custom = binding?.value.tags.first(where: { $0.name == "init" }) {
            return construct(index.external("Binding"), custom.payload)?.bindings ?? []
        }
        return machine.watchingReads { machine.evaluate(written.expression, in: written.scope) }.slots.suffix(1)
    }

    private static func views(in value: Value) -> [Instance] {
        value.objects.filter(\.isCreated).flatMap { view in
            [view] + views(in: view.arguments.values.filter { $0.object?.birth.event == view.birth.event })
        }
    }

    /// Of an enum that many screens share, a screen and its model set only the cases that their code names.
    private func narrowed(_ value: Value, for destination: Destination) -> Value {
        guard let owner = destination.slots.first?.owner, !isOfAgent(destination),
            let type = value.objects.first?.type, type.keyword == .enum
        else { return value }
        let setters = [owner, page(of: destination.context)].compactMap { $0?.type }
        let names = setters.flatMap { index.parts(of: $0) }.flatMap(\.declaration.code).mentionedNames
        return (type.declaration?.cases ?? []).filter { names.contains($0.name) }.map {
            .tagged(Tagged(name: $0.name, type: type))
        }.nonEmpty ?? value
    }

    private func builder(_ content: Actual) -> (Value) -> Value {
        { [unowned self] value in
            if !content.value.functions.isEmpty { return machine.call(content.value, [Actual(value: value)]) }
            return content.written.map { machine.evaluate($0.expression, in: $0.scope) } ?? content.value
        }
    }

    private func isNew(_ content: Actual, for names: [String], of owners: [Instance] = []) -> Bool {
        let registration = Registration(
            content: content.value.functions.first?.source, position: machine.context.position,
            names: names + content.value.objects.map(\.type.name),
            owners: owners.map { owner in
                stage.role(of: owner) == .view
                    ? Likeness([
                        Likeness(of: owner.origin, 0), stage.signature(of: owner),
                        (machine.context.cause.part ?? stage.home(of: owner)).map(Likeness.init(identityOf:)) ?? .none,
                    ])
                    : Likeness(identityOf: owner)
            })
        return registered.insert(registration).inserted
    }

    private func addDestination(for type: NamedType?, _ content: Actual) {
        let path = machine.context.path
        machine.context.actor.screen?.supplies.append(Likeness(of: machine.context.position, 0))
        guard isNew(content, for: [type?.name ?? "", path.map(Self.name(ofPath:)) ?? ""]) else { return }
        let destination = Destination(
            Manner(.push), type: type, context: machine.context, build: builder(content))
        add(destination)
        stage.listen(to: pushes) { [unowned self] change in
            // A value of no known type is only for a destination on the screen that sends it, or that a link has just shown.
            let host = page(of: destination.context)
            let stacks = [path, change.context.path].compactMap { $0.map(Self.name(ofPath:)) }
            guard
                Set(stacks).count < 2
                    || !destinations.contains(where: {
                        $0.type === type && $0.context.path.map(Self.name(ofPath:)) == stacks[1]
                    })
            else { return }
            let isNear =
                stacks.count == 2 && stacks[0] == stacks[1]
                && destinations.count { $0.type != nil && $0.context.path.map(Self.name(ofPath:)) == stacks[0] } == 1
                || (change.context.link == nil
                    ? stage.isWithin(page(of: change.context), host)
                    : host.map { opened[change.context.event]?.contains($0.type) } == true)
            for route in change.value
            where fits(route, type) && (isNear || isTyped(route)) && isFirstPush(of: [route], to: content) {
                if let type { sent.insert(type) }
                show(destination, for: [route.isType ? .unknown : route])
            }
        }
    }

    /// The same for the paths of all objects of one type.
    private static func name(ofPath path: Slot) -> String { "\(path.owner.type.name).\(path.name)" }

    private func push(_ routes: Value) {
        let value = routes.elements.unwrapped
        if isFirstPush(of: value, to: nil) { machine.write(value, manner: .add, to: pushes) }
    }

    private func isFirstPush(of value: Value, to content: Actual?) -> Bool {
        let screen = page(of: machine.context)
        guard screen != nil || machine.context.link != nil else { return true }
        let push = Push(
            content: content?.value.functions.first?.source,
            names: value.caseNames() + value.types.map(\.name)
                + value.objects.flatMap {
                    [$0.type.name] + $0.held.routeNames
                        + $0.arguments.values.functions.map { "\($0.birth.position.line)" }
                },
            data: value.filter(\.isData).likeness, screen: screen, part: machine.context.cause.part,
            trigger: machine.context.cause.trigger, link: machine.context.link)
        return followed.insert(push).inserted
    }

    private func page(of context: Context) -> Instance? { context.cause.screen.map { stage.home(of: $0) ?? $0 } }

    private func isTyped(_ atom: Atom) -> Bool {
        atom.isTagged || atom.isType || atom.object?.type.isExternal == false
    }

    /// An array is sent as its type, which is all that picks its destination.
    private func listType(of element: String) -> NamedType { index.external("[\(element)]") }

    private func listType(of value: Actual) -> NamedType? {
        if value.value.items?.kind == .dictionary { return listType(of: ":") }
        if value.value.holdsList, let element = value.value.elements.objects.first {
            return listType(of: element.type.simpleName)
        }
        guard let (expression, scope) = value.written, let name = expression.lastName else { return nil }
        let holders: Value =
            switch expression {
            case .name: machine.evaluate(.name("self"), in: scope)
            case .member(.name(let base), _): machine.evaluate(.name(base), in: scope)
            default: []
            }
        guard let holder = holders.objects.first,
            let declared = machine.field(named: name, of: holder)?.declaration.evidentType,
            declared.isCollection
        else { return nil }
        return listType(of: Self.element(of: declared))
    }

    /// Dictionaries are not told apart.
    private static func element(of collection: TypeReference) -> String {
        collection.layers.first?.kind == .dictionary ? ":" : collection.simpleName
    }

    private func fits(_ atom: Atom, _ type: NamedType?) -> Bool {
        if case .type(let list) = atom { return list === type }
        if type?.name.first == "[" { return !isTyped(atom) }
        if let type, let data = atom.plain, type.keyword != .alias {
            return type.isExternal && (!Plain.isType(type.name) || data.canBe(type.name))
        }
        if let type, type.isExternal, let tagged = [atom].tags.first, !type.name.hasPrefix("Any"),
            tagged.type?.isExternal == false || ["ID", "String", "Int", "UUID"].contains(type.simpleName)
        {
            return false
        }
        guard let type, !type.isExternal else { return atom.object?.type.isExternal != false || type?.name == "Any" }
        if let actual = machine.type(of: atom), !actual.isExternal {
            return index.inherits(actual, from: type.simpleName)
                && (actual === type || type.keyword != .enum && type.declaration?.kind != .struct)
        }
        guard case .tagged(let tagged) = atom else { return type.keyword != .enum }
        return index.members(named: tagged.name, of: type).enumCase != nil
    }

    /// A builder that a view or a modifier keeps for its sheet runs as that is shown, and makes no part of the screen.
    private func reserveBuilders(of content: Actual) {
        for closure in content.value.functions {
            closure.hasRun = true
            guard case .closure(let function, _) = closure.target, let holder = closure.receiver,
                let generics = holder.type.declaration?.generics, !generics.isEmpty
            else { continue }
            let names = function.body.mentionedNames
            for property in index.fields(declaredIn: holder.type).map(\.declaration)
            where property.getter == nil && property.type?.form == .function && names.contains(property.name) {
                guard generics.contains(where: { $0.name == property.type?.arguments.last?.name }) else { continue }
                for kept in machine.read(property.name, of: [.object(holder)]).functions { kept.hasRun = true }
            }
        }
    }

    private func present(_ content: Actual, _ manner: Manner, when slots: [Slot], tag: Value?) {
        reserveBuilders(of: content)
        guard isNew(content, for: slots.map(\.name), of: slots.map(\.owner)) else { return }
        let destination = Destination(manner, context: machine.context, build: builder(content))
        destination.slots = slots
        add(destination)
        for slot in slots {
            if stage.role(of: slot.owner) == .other { slot.owner.isRouter = true }
            stage.noteBinding(to: slot)
            stage.listen(to: slot) { [unowned self] change in
                guard change.context.cause.origin != .entry || !change.value.tags.isEmpty else { return }
                let value = change.value.elements.filter { $0 != .nothing && $0 != .boolean(false) }
                if value.isEmpty {
                    // What a screen clears of its own closes the sheet or the alert, and not that screen.
                    let isOwn = stage.isWithin(page(of: change.context), page(of: destination.context))
                    // An enum that is cleared closes only the case that is open.
                    let isOpen =
                        slot.field != nil
                        || page(of: change.context).map { destination.shown.contains($0.type) } == true
                    if !isOwn && isOpen { stage.goBack(manner.kind == .push ? .pop : .dismiss) }
                } else if tag.map({ machine.equality(value, $0) != .no }) ?? true, !isBeingSetUp(slot, change) {
                    show(destination, for: value)
                }
            }
        }
    }

    /// An initializer that stores a view's first state shows nothing.
    private func isBeingSetUp(_ slot: Slot, _ change: Slot.Change) -> Bool {
        !slot.owner.steers && !slot.owner.isFollowed && slot.owner.birth.event == change.context.event
    }

    private func follow(_ path: Slot) {
        guard paths.insert(path).inserted else { return }
        if stage.role(of: path.owner) == .other { path.owner.isRouter = true }
        stage.noteBinding(to: path)
        stage.listen(to: path) { [unowned self] change in
            if change.manner == .removeOne {
                stage.goBack(.pop)
            } else if change.manner == .removeAll || change.value.isEmpty {
                stage.goBack(.popToRoot)
            } else {
                machine.context.path = path
                push(change.value)
            }
        }
    }

    /// Many screens send one route, and its views are the same for all. A closure in it would be the sender's own.
    private func views(of destination: Destination, for value: Value) -> Value {
        let isShared =
            stage.options.takesShortcuts && machine.context.link == nil && value.count == 1 && value[0].carriesRoute
        guard isShared, let key = stage.likeness(ofRoute: value[0]) else {
            return machine.scoped { destination.build(value) }
        }
        // A view whose body was cut short at a limit of one event is no answer for the next.
        if let known = destination.built[key], !known.objects.contains(where: \.hasUnknownBody) { return known }
        let views = machine.scoped { destination.build(value) }
        if !machine.isExhausted { destination.built[key] = views }
        return views
    }

    private func show(_ destination: Destination, for value: Value, isSwept: Bool = false) {
        showing.insert(destination.context.position)
        let holder =
            (destination.type == nil ? destination.slots.first : machine.context.path ?? destination.context.path)?
            .owner
        func show() {
            (machine.context.actor, machine.context.isRendering) = (destination.context.actor, false)
            (machine.context.position, machine.context.path) = (
                destination.context.position, destination.manner.kind == .push ? destination.context.path : nil
            )
            machine.context.cause.name(value.tags.count == 1 ? value.tags[0].name : nil, .route)
            let views = self.views(of: destination, for: value)
            if isSwept, machine.context.cause.screen != nil, Set(views.objects.map(\.type)).count > Self.mostSwept {
                machine.context.cause.guess = .request
            }
            let shown = stage.placements { stage.place(views, destination.manner) }.map(\.content.type)
            destination.shown.formUnion(shown)
            if machine.context.link != nil { opened[machine.context.event, default: []].formUnion(shown) }
        }
        if let holder, stage.role(of: holder) == .other || holder.isFrame {
            machine.acting(as: holder, show)
        } else {
            machine.scoped(show)
        }
    }
}
