import FlowGraph
import FlowSupport

/// View controllers that come from storyboards, and the segues between them.
final class Storyboards: LibraryModel {
    private typealias Place = (storyboard: Storyboard, scene: Storyboard.Scene)

    static let vocabulary: Vocabulary = Vocabulary(moves: ["performSegue"], screens: ["UIStoryboard"])

    let stage: Stage
    private var places: [Instance: Place] = [:]
    private var opening: Set<[String]> = []

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        if call.name == "create", call.arguments["name"] != nil,
            call.receivers.types.contains(where: { $0.name == "SwinjectStoryboard" })
        {
            return machine.construct(index.external("UIStoryboard"), call.arguments)
        }
        if call.name == "performSegue" { return performSegue(call) }
        guard call.name == "instantiateViewController" || call.name == "instantiateInitialViewController" else {
            return generatedAccessor(call)
        }
        if let creator = call.closures.first { return machine.call(creator, []) }
        let names = call.objects.flatMap { stage.texts(of: $0.arguments.first { $0.label == "name" }) }
        let identifiers: [String?] =
            call.arguments.isEmpty
            ? (names.isEmpty ? [] : [nil])
            : call.first.types.map(\.simpleName).nonEmpty ?? stage.texts(of: call.arguments.first)
        let made: Value = identifiers.flatMap { identifier -> Value in
            let places =
                names.count > 1
                ? names.compactMap { find(identifier, in: [$0]) } : find(identifier, in: names).map { [$0] } ?? []
            if !places.isEmpty { return places.map { .object(instantiate($0)) } }
            let type = identifier.flatMap {
                index.topLevel($0, near: machine.context.trace?.frame.file)
            }
            let made = type.map { machine.assume($0, isFresh: true) } ?? []
            for screen in made.objects where screen.isCreated { stage.noteCreated(screen) }
            return made
        }
        return made.nonEmpty ?? [.unknown]
    }

    func explore(_ screen: Instance) {
        for place in scenes(of: screen) {
            for segue in place.scene.segues
            where segue.kind == .relationship ? places[screen] == nil : index.canRun(segue) {
                var cause = Cause(.screen(screen), trigger: segue.identifier)
                cause.control =
                    segue.outlet.map { Control(.outlet($0, of: screen, designed: segue.control)) }
                    ?? segue.control.map { Control(.text($0)) }
                stage.event(cause, as: .screen(screen)) {
                    perform(segue, from: screen, in: place.storyboard)
                }
            }
        }
    }

    /// Exploring the screen performs the segue in any case. This gives it the cause that the code has.
    private func performSegue(_ call: Invocation) -> Value {
        let identifiers = stage.texts(of: call.arguments.first)
        for screen in call.objects
        where machine.context.cause.control != nil && machine.context.cause.screen != nil
            || machine.context.link != nil
        {
            for place in scenes(of: screen) {
                for segue in place.scene.segues where segue.identifier.map(identifiers.contains) == true {
                    machine.scoped {
                        machine.context.cause.name(segue.identifier, .route)
                        perform(segue, from: screen, in: place.storyboard)
                    }
                }
            }
        }
        return []
    }

    private func scenes(of screen: Instance) -> [Place] {
        places[screen].map { [$0] }
            ?? index.storyboards.flatMap { storyboard in
                storyboard.scenes.filter { $0.customClass == screen.type.simpleName }.map { (storyboard, $0) }
            }
    }

    func showInitialScene(of storyboard: String) {
        guard let place = find(nil, in: [storyboard]) else { return }
        machine.context.position = SourcePosition(file: place.storyboard.path, line: 1)
        stage.place([.object(instantiate(place))], Manner(.root))
    }

    /// R.swift names a scene after its class: `R.storyboard.main.homeViewController()`.
    private func generatedAccessor(_ call: Invocation) -> Value? {
        guard
            call.objects.contains(where: {
                $0.wholes.contains { $0.partName == "storyboard" || $0.partName == "nib" }
            })
        else { return nil }
        let identifier = call.name.withCapital
        return (find(identifier, in: []) ?? find(call.name, in: [])).map { [.object(instantiate($0))] }
    }

    private func find(_ identifier: String?, in names: [String], passed: Set<String> = []) -> Place? {
        for storyboard in index.storyboards where names.isEmpty || names.contains(storyboard.name) {
            let scene = storyboard.scenes.first { scene in
                identifier.map { $0 == scene.identifier } ?? (scene.id == storyboard.initialScene)
            }
            if let scene { return following((storyboard, scene), passed: passed) }
        }
        return nil
    }

    private func following(_ place: Place, passed: Set<String> = []) -> Place? {
        guard let reference = place.scene.reference else { return place }
        return passed.contains(place.scene.id)
            ? nil : find(reference.identifier, in: [reference.storyboard], passed: passed.union([place.scene.id]))
    }

    private func instantiate(_ place: Place) -> Instance {
        let type =
            index.topLevel(place.scene.typeName, near: machine.context.trace?.frame.file)
            ?? index.external(place.scene.typeName)
        let instance = machine.makeInstance(of: type, .created)
        places[instance] = place
        if let style = place.scene.presentationStyle {
            instance.slot("modalPresentationStyle").value = [.tagged(Tagged(name: style))]
        }
        if index.members(named: "init", of: type).methods.contains(where: {
            $0.declaration.parameters.map(\.label) == ["coder"]
                && !$0.declaration.body.mentionedNames.contains("fatalError")
        }) {
            instance.arguments = [Actual(label: "coder", value: [.unknown])]
            if stage.role(of: instance) == .hosting { machine.initialize(instance) }
        }
        stage.noteCreated(instance)
        // A scene may contain itself, through references.
        guard opening.insert([place.storyboard.path, place.scene.id]).inserted else { return instance }
        defer { opening.remove([place.storyboard.path, place.scene.id]) }
        for segue in place.scene.segues where segue.kind == .relationship {
            perform(segue, from: instance, in: place.storyboard)
        }
        return instance
    }

    private func perform(_ segue: Storyboard.Segue, from source: Instance, in storyboard: Storyboard) {
        machine.scoped {
            machine.context.position = segue.source
            if segue.kind == .unwind { return stage.goBack(stage.isPresented(source) ? .dismiss : .pop) }
            guard let scene = storyboard.scenes.first(where: { $0.id == segue.destination }),
                let place = following((storyboard, scene))
            else { return stage.noteGap("cannot tell where this segue leads") }
            let destination = made(by: segue, of: source, for: place) ?? instantiate(place)
            let isRelationship = segue.kind == .relationship
            var manner = Self.manner(of: segue, from: stage.role(of: source))
            if segue.kind == .show && stage.isOutsideStacks(source) { manner = Manner(.present) }
            if !isRelationship || machine.context.actor != .app { manner.via = .segue }
            if manner.kind == .tab { machine.context.cause.control = place.scene.tabTitle.map { Control(.text($0)) } }
            if !isRelationship { prepare(source, for: segue, to: destination) }
            // A controller that works with its host's own view model is a part of that screen.
            let shared = destination.held.objects.filter {
                let isHosts =
                    $0.birth.actor == .screen(source) && $0.type.declaration?.kind == .class
                    && stage.role(of: $0) == .other
                return !$0.steers && ($0.isWired || $0.isModel(in: index) || isHosts) && source.holds($0)
            }
            if manner.kind == .embed && !shared.isEmpty { manner.via = nil }
            stage.place([.object(destination)], manner, on: isRelationship || manner.kind == .embed ? source : nil)
        }
    }

    private func made(by segue: Storyboard.Segue, of source: Instance, for place: Place) -> Instance? {
        let method = segue.maker.flatMap { name in
            let bare = name.hasSuffix("WithCoder") ? String(name.dropLast("WithCoder".count)) : name
            return index.members(named: bare, of: source.type).methods.first
        }
        guard let method else { return nil }
        let arguments = method.declaration.parameters.map { Actual(label: $0.label, value: [.unknown]) }
        let made = machine.invoke(method, on: .object(source), arguments).objects.first(where: \.isCreated)
        if let made { places[made] = place }
        return made
    }

    private func prepare(_ source: Instance, for segue: Storyboard.Segue, to destination: Instance) {
        machine.scoped {
            let sent = machine.makeInstance(of: index.external("UIStoryboardSegue"), .created)
            sent.slot("destination").value = [.object(destination)]
            sent.slot("identifier").pinned = segue.identifier.map { [.text($0)] }
            _ = machine.send(
                "prepare", to: [.object(source)],
                [Actual(label: "for", value: [.object(sent)]), Actual(label: "sender", value: [.unknown])])
        }
    }

    private static func manner(of segue: Storyboard.Segue, from role: TypeRole) -> Manner {
        switch segue.kind {
        case .relationship: Manner(role == .tabs ? .tab : .root)
        case .show, .push: Manner(.push)
        case .presentation, .modal:
            Manner(.present, style: segue.presentationStyle.flatMap { Transition.Style(uiKitName: $0) })
        case .popoverPresentation, .popover: Manner(.present, style: .popover)
        case .showDetail, .replace: Manner(.detail)
        case .embed: Manner(.embed)
        case .unwind, .custom: Manner(.show)
        }
    }
}

extension Transition.Style {
    /// From a `UIModalPresentationStyle`.
    init?(uiKitName name: String) {
        switch name {
        case "fullScreen", "overFullScreen", "currentContext", "overCurrentContext", "custom": self = .fullScreen
        case "pageSheet", "formSheet", "automatic": self = .sheet
        case "popover": self = .popover
        default: return nil
        }
    }
}
