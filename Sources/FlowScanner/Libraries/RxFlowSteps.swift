/// RxFlow: a step that a stepper emits goes to its flow's `navigate(to:)`.
final class RxFlowSteps: LibraryModel {
    static let vocabulary: Vocabulary = Vocabulary(sign: "Stepper", requests: ["steps"], screens: ["Presentable"])

    let stage: Stage

    init?(_ stage: Stage) {
        let navigates = stage.index.members(named: "navigate", of: stage.subject.type).methods.contains {
            $0.declaration.parameters.first?.type?.simpleName == "Step"
        }
        guard navigates else { return nil }
        self.stage = stage
    }

    /// The steppers in a flow's simulation are those of its own screens, so their steps are the flow's.
    func read(_ name: String, of instance: Instance) -> Value? {
        guard name == "steps", !instance.type.isExternal else { return nil }
        let relay = machine.field(named: name, of: instance).map { machine.read($0, of: instance) } ?? []
        let stream =
            relay.objects.first
            ?? machine.part(name, of: instance, type: index.external("PublishRelay")).objects[0]
        if stream.slot("").listeners.isEmpty, machine.context.actor.child == nil,
            stage.face(of: .object(instance)) == nil
        {
            stage.listen(to: stream.slot("")) { [unowned self] change in
                navigate(to: change.value.tags.isEmpty ? stepsWritten(in: instance.type) : change.value)
            }
        }
        return [.object(stream)]
    }

    func respond(to call: Invocation) -> Value? {
        guard call.name == "use" || call.name == "whenReady", let block = call.closures.last else {
            return nil
        }
        let flows = call.arguments.filter { $0.value.objects.contains(where: stage.isOtherCoordinator) }
        return machine.call(block, flows.map { Actual(value: machine.read("root", of: $0.value)) })
    }

    /// A flow's own stepper is named after it.
    func launch() {
        let name = stage.subject.type.simpleName
        let own = index.topLevel(
            String(name.dropLast(name.hasSuffix("Flow") ? 4 : 0)) + "Stepper", near: stage.subject.type.file)
        let steppers = (own.map { machine.assume($0).objects } ?? []) + [stage.subject]
        for stepper in steppers where index.inherits(stepper.type, from: "Stepper") {
            stage.event(Cause(.entry), as: .coordinator) {
                navigate(to: machine.read("initialStep", of: [.object(stepper)]).tags.map(Atom.tagged))
                _ = machine.send("readyToEmitSteps", to: [.object(stepper)], [])
            }
        }
    }

    func sweep() {
        stage.event(Cause(.unknown), as: .coordinator) { navigate(to: [.unknown]) }
    }

    private func navigate(to steps: Value) {
        for step in machine.context.cause.origin == .unknown ? steps : steps.tags.map(Atom.tagged) {
            machine.scoped {
                machine.context.actor = .coordinator
                machine.context.cause.name([step].tags.first?.name, .route)
                follow(
                    machine.send("navigate", to: [.object(stage.subject)], [Actual(label: "to", value: [step])])
                )
            }
        }
    }

    /// A stepper can only emit the steps that its code names.
    private func stepsWritten(in stepper: NamedType) -> Value {
        let names = index.parts(of: stepper).flatMap(\.declaration.code).mentionedNames
        return index.descendants(of: index.topLevel("Step", near: nil) ?? index.external("Step")).flatMap { type in
            (type.declaration?.cases ?? []).filter { names.contains($0.name) }.map {
                Atom.tagged(Tagged(name: $0.name, type: type))
            }
        }
    }

    private func follow(_ contributors: Value) {
        for contributor in contributors.tags {
            switch contributor.name {
            case "end": stage.goBack(.finish)
            case "forwardToParentFlow": stage.noteRequest(contributor.payload.values)
            case "forwardToCurrentFlow":
                let screen = machine.context.cause.screen?.type
                guard stage.begin(.forwardedStep(at: contributor.position, screen: screen))
                else { continue }
                navigate(to: contributor.payload.values)
            case "contribute":
                let steppers = contributor.payload["withNextStepper"] ?? []
                for screen in contributor.payload.first?.value.objects ?? []
                where stage.face(of: .object(screen)) == nil {
                    screen.contents.formUnion(steppers.known.filter { $0.object !== stage.subject })
                }
                guard
                    let child = contributor.payload.first?.value.objects.first(
                        where: stage.isOtherCoordinator)
                else { continue }
                stage.noteFirstRoutes(firstSteps(of: steppers), of: child)
            default: follow(contributor.payload.values)
            }
        }
    }

    private func firstSteps(of steppers: Value) -> [String] {
        steppers.objects.flatMap { stepper in
            guard stepper.type.isExternal else {
                return machine.read("initialStep", of: [.object(stepper)]).tags.map(\.name)
            }
            return stepper.arguments.values.tags.map(\.name) + firstSteps(of: stepper.arguments["steppers"] ?? [])
        }
    }
}
