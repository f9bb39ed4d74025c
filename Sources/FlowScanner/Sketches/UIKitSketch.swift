import FlowGraph
import FlowSupport

/// Reads what a controller or a UIKit view shows: it runs the set-up, and then walks the views of XIBs and of code.
final class UIKitSketch {
    private typealias Element = Graph.Element

    private static let deepest: Int = 14
    private static let stepsOfASetUp: Int = 12_000
    private static let lifeCycle: [String] = ["awakeFromNib", "loadView", "viewDidLoad", "viewWillAppear"]
    private static let kinds: [(suffixes: [String], kind: Element.Kind)] = [
        (["Label"], .text), (["Button", "BarButtonItem"], .button), (["TextField", "SearchBar", "TextView"], .field),
        (["Switch"], .toggle), (["SegmentedControl", "PickerView", "DatePicker"], .picker),
        (["ImageView", "MapView", "WebView"], .image), (["TableView", "CollectionView"], .list),
    ]

    let easel: Easel
    private var seen: Set<Instance> = []
    /// A simulation knows the subviews of the app's views only as parts, so one view may be several objects.
    private var twins: [Instance: [Instance]] = [:]
    /// It fills the first table or collection.
    private var table: TableSketch?

    init(_ easel: Easel, table: TableSketch? = nil) { (self.easel, self.table) = (easel, table) }

    private var machine: Machine { easel.machine }
    private var index: SymbolIndex { easel.index }

    func elements(ofController controller: Instance) -> [Graph.Element] {
        var found = contents(of: controller, depth: 0)
        if let rest = takeRows().nonEmpty { found.append(Element(.list, elements: rest)) }
        return found
    }

    func elements(of view: Instance, depth: Int = 0) -> [Graph.Element] {
        guard depth < Self.deepest, !easel.isSpent, seen.insert(view).inserted else { return [] }
        let all = twins[view] ?? [view]
        seen.formUnion(all)
        let real = all.first { !$0.type.name.isEmpty } ?? view
        let inner = contents(of: real, depth: depth + 1)
        let found = element(
            kind(of: real.type), all, written: nil, holding: inner, opens: all.flatMap { easel.leads[$0] })
        return all.contains(where: Self.startsHidden) ? Easel.marked(occasional: found) : found
    }

    /// What a view says itself, whoever has set it. Of a field, that is its placeholder.
    func text(of views: [Instance]) -> ShownText {
        let holders = views.flatMap { view in
            [view] + ["configuration", "titleLabel"].compactMap(view.existingSlot).flatMap(\.value.objects)
        }
        guard let first = views.first else { return ShownText() }
        let kind = views.firstResult { self.kind(of: $0.type) }
        let isField =
            kind == .field
            && !views.contains { view in
                ([view.type.name] + index.possibleAncestors(of: view.type)).contains("UITextView")
            }
        let names = Sitting.textProperties.filter { !isField || $0.hasSuffix("laceholder") }
        return easel.ask(near: first) {
            let labels = ViewLabels(texts: easel.texts)
            var values = easel.sitting.inscriptions.filter { holders.contains($0.view) && names.contains($0.property) }
                .map(\.value)
            for holder in holders {
                let slots = names.compactMap(holder.existingSlot).filter {
                    $0.field?.declaration.modifiers.contains(.override) ?? true
                }
                values += slots.flatMap(\.written).map { machine.evaluate($0.expression, in: $0.scope) }
                values += holder.captions.filter { $0.role == .title && (holder.type.isExternal || kind == .button) }
                    .map {
                        labels.built($0.argument)
                    }
                let given = holder.arguments.filter { $0.label == "title" || $0.label == "items" }
                values += holder.type.isExternal ? given.map(easel.texts.value) : []
            }
            var text = values.reduce(into: ShownText()) { $0.add(ShownText($1, easel.texts)) }
            guard kind == .button else { return text }
            if text.fixed.isEmpty, let read = views.firstResult({ labels.reading(of: $0).text }),
                !first.arguments.values.tags.contains(where: { ["add", "search", "compose"].contains($0.name) })
            {
                text = ShownText([.text(read)], easel.texts)
            }
            return text.fixed.isEmpty ? text : text.withoutData
        }
    }

    private func element(
        _ kind: Element.Kind?, _ views: [Instance], written: String?, holding inner: [Element], opens: [String]
    ) -> [Element] {
        guard let kind else {
            let isRow = views.contains(where: Self.isHorizontal) && (2...4).contains(inner.count)
            let isPlain = inner.allSatisfy { $0.kind == .text || $0.kind == .image } && !inner.isEmpty
            return isRow && inner.contains { $0.kind == .text } || isPlain && !opens.isEmpty
                ? [Easel.control(.row, of: inner, opens: opens.uniqued())] : inner
        }
        guard kind != .list else { return [Element(.list, elements: inner + takeRows())] }
        guard kind != .image else { return [Element(.image, opens: opens.uniqued())] + inner }
        var text = text(of: views)
        // What only a later event sets takes the place of what the view starts with.
        if let written, !text.hasData, !easel.sitting.inscriptions.contains(where: { views.contains($0.view) }) {
            text = easel.ask(near: easel.screen) { ShownText([.text(written)], easel.texts) }.adding(text)
        }
        var own = text.isEmpty ? Element(kind, text: written) : text.element(kind)
        if kind == .picker { own = Element(kind, elements: text.fixed.map { Element(.text, text: $0) }) }
        // A text view with a fixed text is a paragraph.
        if kind == .field, own.text.map({ $0.count > 60 }) == true { own.kind = .text }
        if own.text == nil && !inner.isEmpty {
            own = Easel.control(kind, of: inner + own.elements, opens: [])
        } else {
            own.elements += inner
        }
        own.opens = opens.uniqued()
        return [easel.counting(own)]
    }

    /// Those of its XIB or scene, those that code adds, and then those that it only keeps.
    private func contents(of owner: Instance, depth: Int) -> [Element] {
        let chain = owner.type.isExternal ? [] : index.classChain(of: owner.type)
        let fields = chain.reversed().flatMap(index.fields(declaredIn:)).filter {
            $0.declaration.getter == nil && !$0.declaration.modifiers.contains(.static)
        }
        if !owner.type.isExternal { setUp(owner, fields: fields) }
        let kept = fields.compactMap { owner.existingSlot($0.declaration.name) }.filter { !$0.isWeak }.map {
            $0.value.objects.filter { isView($0) || $0.whole === owner }
        }
        for group in kept where group.count > 1 && group.contains(where: { $0.whole === owner }) {
            for view in group { twins[view] = group }
        }
        let designed = chain.firstResult { index.resources.interface(of: $0.simpleName)?.views.nonEmpty } ?? []
        let frames = owner.slots.filter { $0.field == nil || $0.name == "view" }.flatMap(\.value.objects).filter {
            $0.whole === owner || $0.keptAs == "view"
        }
        let added = ([owner] + frames).flatMap { frame in
            frame.isCreated && frame !== owner
                ? [frame]
                : (frame.arguments["arrangedSubviews"]?.objects ?? []) + frame.subviews
                    + Self.views(in: ["tableHeaderView", "tableFooterView"], of: frame)
        }
        let hosted = (owner.contents + (owner.arguments["rootView"] ?? [])).filter {
            $0.object.map { index.isSwiftUIView($0.type) || SwiftUIViews.layouts.contains($0.type.libraryName) }
                ?? false
        }
        return designed.flatMap { elements(of: $0, in: owner, depth: depth) }
            + Self.latest(among: added + kept.joined().filter { $0.isCreated }).flatMap {
                elements(of: $0, depth: depth + 1)
            }
            + SwiftUISketch(easel).elements(of: hosted)
    }

    private func elements(of view: InterfaceView, in owner: Instance, depth: Int) -> [Element] {
        let connected = view.outlet.flatMap(owner.existingSlot)?.value.objects.filter { !seen.contains($0) } ?? []
        seen.formUnion(connected)
        let custom = view.customClass.flatMap { index.topLevel($0, near: owner.type.file) }.filter { $0 !== owner.type }
        let object = connected.first { $0.type === custom } ?? custom.map { machine.makeInstance(of: $0, .assumed) }
        var inner = view.children.flatMap { elements(of: $0, in: owner, depth: depth) }
        if depth < Self.deepest, view.kind != .row || view.children.isEmpty {
            inner += (object ?? connected.first).map { contents(of: $0, depth: depth + 2) } ?? []
        }
        let written =
            view.kind == .text && view.outlet.map { isBound($0, in: owner.type) } == true ? nil : text(of: view)
        let keys = [
            view.outlet.map(Leads.Key.property), view.action.map(Leads.Key.action), view.place.map(Leads.Key.row),
        ]
        let opens = easel.leads[keys.compactMap(\.self)]
        var found: [Element]
        switch view.kind {
        case .bar:
            easel.bar += inner
            found = []
        case .section: found = [Element(.section, text: written, elements: inner)]
        case .row: found = inner.isEmpty ? [] : [Easel.control(.row, of: inner, opens: opens)]
        case .list where inner.contains { $0.kind == .section }:
            found = [Element(.list, elements: table?.completing(static: inner) ?? inner)]
            table = nil
        case .picker: found = [Element(.picker, elements: inner)]
        default: found = element(view.kind, connected, written: written, holding: inner, opens: opens)
        }
        if view.isHidden || connected.contains(where: Self.startsHidden) { found = Easel.marked(occasional: found) }
        return found
    }

    private func text(of view: InterfaceView) -> String? {
        view.text.flatMap { Localization(texts: easel.texts).text(of: [.text($0)]) }
    }

    /// Whether code gives the outlet a text that was not seen, so that the one in the XIB is only a sample.
    private func isBound(_ outlet: String, in type: NamedType) -> Bool {
        index.classChain(of: type).flatMap { index.parts(of: $0) }.contains { part in
            part.declaration.code.containsPart {
                guard case .member(let base?, let name) = $0 else { return false }
                return ["text", "attributedText", "rx", "reactive"].contains(name) && base.unmarked.lastName == outlet
            }
        }
    }

    private func setUp(_ owner: Instance, fields: [Field]) {
        let wasSettingUp = easel.sitting.isSettingUp
        easel.sitting.isSettingUp = true
        defer { easel.sitting.isSettingUp = wasSettingUp }
        easel.ask(near: owner, steps: Self.stepsOfASetUp) {
            for field in fields where field.declaration.wrapper("IBOutlet") != nil { connect(field, of: owner) }
            machine.initialize(owner)
            for filling in owner.captions where filling.role == .setUp {
                _ = machine.call(filling.argument.value, [Actual(value: [.object(owner)])])
            }
            for method in Self.lifeCycle.compactMap({ index.members(named: $0, of: owner.type).methods.first })
            where method.declaration.hasBody {
                _ = machine.invoke(method, on: .object(owner), nil)
                if method.declaration.name == "loadView" { settleView(of: owner, fields: fields) }
            }
            for field in fields where index.evidentTypeName(of: field).map(namesView) == true {
                _ = machine.slot(for: field, of: owner)
            }
        }
        let watchers = easel.sitting.streams.takeWatchers()
        for watcher in watchers where owner === easel.screen {
            easel.ask(near: owner, steps: Self.stepsOfASetUp / 12) { easel.sitting.run(watcher) }
        }
    }

    /// The view that was just loaded is the only one, also for the lazy properties that keep it under its own type.
    private func settleView(of owner: Instance, fields: [Field]) {
        guard let slot = owner.existingSlot("view"),
            let made = slot.changes.last?.value.objects.last(where: \.isCreated)
        else { return }
        (slot.value, slot.written, slot.cell) = ([.object(made)], [], nil)
        slot.pinned = slot.value
        for field in fields where field.declaration.modifiers.contains(.lazy) {
            guard let initializer = field.declaration.initializer, case .cast = initializer.unmarked,
                [initializer].mentionedNames.contains("view"), let kept = owner.existingSlot(field.declaration.name)
            else { continue }
            (kept.value, kept.written, kept.cell, kept.hasInitialValue) = ([], [], nil, false)
        }
    }

    /// An outlet needs one object, for what is put into it to be found again. Its `didSet` may well set it up.
    private func connect(_ field: Field, of owner: Instance) {
        guard let written = field.declaration.type, !written.isCollection else { return }
        let slot = machine.slot(for: field, of: owner)
        let type = machine.resolve(written.name, in: Frame(of: field))
        let view = slot.value.objects.first ?? machine.makeInstance(of: type, .assumed)
        machine.write(Update([.object(view)]), to: slot)
        slot.cell = nil
    }

    private func takeRows() -> [Element] {
        defer { table = nil }
        return table?.elements ?? []
    }

    private func kind(of type: NamedType) -> Element.Kind? {
        let names =
            (type.isExternal ? [type.name] : []) + index.possibleAncestors(of: type).filter { $0.hasPrefix("UI") }
        return Self.kinds.first { suffixes, _ in names.contains { $0.hasSuffix(in: suffixes) } }?.kind
    }

    private func namesView(_ name: String) -> Bool {
        ([name] + index.possibleAncestors(of: name)).contains { SymbolIndex.namesUIKitView($0) || $0 == "UISwitch" }
    }

    private func isView(_ object: Instance) -> Bool {
        namesView(object.type.simpleName) && !index.libraryNames(of: object.type).contains { $0.hasSuffix("Cell") }
    }

    private static func views(in properties: [String], of holder: Instance) -> [Instance] {
        properties.compactMap(holder.existingSlot).flatMap(\.value.objects)
    }

    /// Of two that one line has made, the later is from the set-up that left nothing out.
    private static func latest(among all: [Instance]) -> [Instance] {
        let remade = Set(all.filter { $0.birth.hostPart == nil }.map(\.origin))
        return all.filter { $0.birth.hostPart == nil || !remade.contains($0.origin) || !$0.isCreated }
    }

    private static func isHorizontal(_ view: Instance) -> Bool {
        view.existingSlot("axis")?.value.tags.map(\.name) == ["horizontal"]
    }

    private static func startsHidden(_ view: Instance) -> Bool {
        view.existingSlot("isHidden")?.changes.first?.value == [.boolean(true)]
    }
}

extension Optional {
    fileprivate func filter(_ isIncluded: (Wrapped) -> Bool) -> Wrapped? { flatMap { isIncluded($0) ? $0 : nil } }
}
