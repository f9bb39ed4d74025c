/// What a text machine sees while it sets one screen up, for that screen's sketch.
final class Sitting {
    /// A text that code has put into a UIKit view.
    struct Inscription {
        let view: Instance
        let property: String
        let value: Value
    }

    static let textProperties: [String] = [
        "text", "attributedText", "title", "attributedTitle", "placeholder", "attributedPlaceholder", "secondaryText",
        "subtitle",
    ]
    /// The modifiers that put further views on a screen, or that change how one looks.
    private static let attaching: Set<String> = [
        "toolbar", "navigationBarItems", "searchable", "safeAreaInset", "safeAreaBar", "overlay", "background",
        "pickerStyle",
        "tabViewStyle", "hidden",
    ]
    private static let signsOfContent: Set<String> = [
        "toolbar", "navigationBarItems", "searchable", "safeAreaInset", "Text", "Button", "Label",
    ]

    unowned let texts: TextMachine
    /// Whether methods that give nothing are run, as those that set a controller up must be.
    var isSettingUp: Bool = false
    private(set) var inscriptions: [Inscription] = []
    private(set) var attachments: [Instance: [Invocation]] = [:]
    /// For each `if` and `switch` that gave views, those of each branch.
    private(set) var choices: [[[Instance]]] = []
    var streams: SketchStreams = SketchStreams()
    /// The objects that the set-up has given to tables as their data sources.
    private(set) var dataSources: [Instance] = []
    private var branches: [[Instance]] = []

    init(_ texts: TextMachine) { self.texts = texts }

    private var machine: Machine { texts.machine }
    private var index: SymbolIndex { texts.index }

    /// The screen, its views and its own models set it up. Services and coordinators do not.
    func runs(on receiver: Atom?) -> Bool {
        isSettingUp && receiver?.object.map { !$0.isShared && !$0.steers && !$0.isAgent || $0.isVisited } ?? true
    }

    func noteBranch(giving result: Value) {
        if let views = result.objects.filter(\.isCreated).nonEmpty { branches.append(views) }
    }

    func noteChoice(giving result: Value) {
        var own: [[Instance]] = []
        while let last = branches.last, last.allSatisfy(result.holds) { own.insert(branches.removeLast(), at: 0) }
        if own.count > 1 || own.first?.first?.birth.guards != nil { choices.append(own) }
    }

    func note(_ change: Slot.Change, to name: String, of view: Instance) {
        if name == "dataSource" { dataSources += change.value.objects.filter(\.isCreated) }
        guard Self.textProperties.contains(name),
            view.type.isExternal
                || index.members(named: name, of: view.type).field?.declaration.modifiers.contains(.override) ?? true
        else { return }
        inscriptions.append(Inscription(view: view, property: name, value: change.value))
    }

    func respond(to call: Invocation) -> Value? {
        guard let view = call.objects.first else { return postpone(call) }
        if ["setTitle", "setAttributedTitle", "insertSegment"].contains(call.name), let title = call.arguments.first {
            inscriptions.append(Inscription(view: view, property: "title", value: title.value))
        } else if ["insertSubview", "insertArrangedSubview"].contains(call.name) {
            view.subviews += call.first.objects
        }
        guard !isSettingUp else { return postpone(call) }
        guard view.isCreated else { return nil }
        if Self.attaching.contains(call.name) {
            attachments[view, default: []].append(call)
            return nil
        }
        return applyingOwnModifier(call).flatMap { $0.objects.contains(where: \.isCreated) ? $0 : nil }
    }

    /// A model that is named as one of SwiftUI's views, such as `Section`, takes no builder.
    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard !type.isExternal, arguments.last?.isTrailing == true, index.role(of: type) != .view,
            SwiftUIViews.layouts.contains(type.simpleName) || SwiftUIViews.contentContainers.contains(type.simpleName)
                || ViewLabels.titled.contains(type.simpleName), !isSettingUp
        else { return nil }
        return machine.construct(index.external(type.simpleName), arguments)
    }

    func run(_ watcher: SketchStreams.Watcher) {
        switch watcher {
        case .closure(let closure, let source):
            _ = machine.call(closure, source.isEmpty ? [] : [Actual(value: SketchStreams.texts(sentBy: source))])
        case .property(let name, let view, let source) where Self.textProperties.contains(name):
            inscriptions.append(Inscription(view: view, property: name, value: SketchStreams.texts(sentBy: source)))
        case .property: break
        }
    }

    /// Code from outside may call a closure later, as one that watches a model.
    private func postpone(_ call: Invocation) -> Value? {
        isSettingUp && !call.configuresReceiver(in: index) ? streams.respond(to: call) : nil
    }

    /// One that only styles is passed over, since running those would parse a whole design system.
    private func applyingOwnModifier(_ call: Invocation) -> Value? {
        guard call.name != "modifier" else {
            let modifier = call.first.objects.first {
                $0.type.declaration?.code.mentionedNames.isDisjoint(with: Self.signsOfContent) == false
            }
            return modifier.map {
                machine.send("body", to: [.object($0)], [Actual(label: "content", value: call.receivers)])
            }
        }
        guard index.references.declaresFunction(call.name), let view = call.objects.first, view.type.isExternal,
            let method = machine.select(
                from: index.members(named: call.name, of: index.external("View")).methods, for: call.arguments
            ).first, !machine.isRunning(method.declaration),
            !TitleModifiers.words(behind: method.declaration, in: method.file, index).isDisjoint(
                with: Self.signsOfContent)
        else { return nil }
        let modified = machine.invoke(method, on: .object(view), call.arguments)
        return modified + call.objects.dropFirst().map(Atom.object)
    }
}
