/// RxFlow: a step that a stepper emits goes to its flow's `navigate(to:)`.
final class RxFlowSteps: Framework {
    private unowned let simulation: Simulation

    init?(_ simulation: Simulation) {
        let navigates = simulation.index.members(named: "navigate", of: simulation.subject.type).methods.contains {
            $0.declaration.parameters.first?.type?.simpleName == "Step"
        }
        guard navigates else { return nil }
        self.simulation = simulation
    }

    /// The steppers in a flow's simulation are those of its own screens, so their steps are the flow's.
    func read(_ name: String, of instance: Instance) -> Value? {
        guard name == "steps", !instance.type.isExternal else { return nil }
        let relay = simulation.field(named: name, of: instance).map { simulation.read($0, of: instance) } ?? []
        let stream =
            relay.objects.first
            ?? simulation.part(name, of: instance, type: simulation.index.external("PublishRelay")).objects[0]
        if stream.slot("").listeners.isEmpty, simulation.context.actor.child == nil,
            simulation.face(of: .object(instance)) == nil
        {
            simulation.listen(to: stream.slot("")) { [unowned self] change in
                navigate(to: change.value.tags.isEmpty ? stepsWritten(in: instance.type) : change.value)
            }
        }
        return [.object(stream)]
    }

    func respond(to call: Invocation) -> Value? {
        guard call.name == "use" || call.name == "whenReady", let block = call.closures.last else {
            return nil
        }
        let flows = call.arguments.filter { $0.value.objects.contains(where: simulation.isOtherCoordinator) }
        return simulation.call(block, flows.map { Actual(value: simulation.read("root", of: $0.value)) })
    }

    /// A flow's own stepper is named after it.
    func launch() {
        let name = simulation.subject.type.simpleName
        let own = simulation.index.topLevel(
            String(name.dropLast(name.hasSuffix("Flow") ? 4 : 0)) + "Stepper", near: simulation.subject.type.file)
        let steppers = (own.map { simulation.assume($0).objects } ?? []) + [simulation.subject]
        for stepper in steppers where simulation.index.inherits(stepper.type, from: "Stepper") {
            simulation.event(Cause(.entry), as: .coordinator) {
                navigate(to: simulation.read("initialStep", of: .object(stepper)).tags.map(Atom.tagged))
                _ = simulation.send("readyToEmitSteps", to: [.object(stepper)], [])
            }
        }
    }

    func sweep() {
        simulation.event(Cause(.unknown), as: .coordinator) { navigate(to: [.unknown]) }
    }

    private func navigate(to steps: Value) {
        for step in simulation.context.cause.origin == .unknown ? steps : steps.tags.map(Atom.tagged) {
            simulation.scoped {
                simulation.context.actor = .coordinator
                simulation.context.cause.name([step].tags.first?.name, .route)
                follow(
                    simulation.send("navigate", to: [.object(simulation.subject)], [Actual(label: "to", value: [step])])
                )
            }
        }
    }

    /// A stepper can only emit the steps that its code names.
    private func stepsWritten(in stepper: NamedType) -> Value {
        let index = simulation.index
        let names = index.parts(of: stepper).flatMap(\.declaration.code).mentionedNames
        return index.descendants(of: index.topLevel("Step", near: nil) ?? index.external("Step")).flatMap { type in
            (type.declaration?.cases ?? []).filter { names.contains($0.name) }.map {
                Atom.tagged(Tagged(name: $0.name, type: type))
            }
        }
    }

    private func follow(_ contributors: Value, depth: Int = 0) {
        for contributor in contributors.tags where depth < 4 {
            switch contributor.name {
            case "end": simulation.goBack(.finish)
            case "forwardToParentFlow": simulation.noteRequest(contributor.payload.values)
            case "forwardToCurrentFlow":
                let screen = simulation.context.cause.screen?.type
                guard simulation.agenda.begin(.forwardedStep(at: contributor.position, screen: screen))
                else { continue }
                navigate(to: contributor.payload.values)
            case "contribute":
                let steppers = contributor.payload["withNextStepper"] ?? []
                for screen in contributor.payload.first?.value.objects ?? []
                where simulation.face(of: .object(screen)) == nil {
                    screen.contents.formUnion(steppers.known.filter { $0.object !== simulation.subject })
                }
                guard
                    let child = contributor.payload.first?.value.objects.first(
                        where: simulation.isOtherCoordinator)
                else { continue }
                simulation.record.firstRoutes += firstSteps(of: steppers).map {
                    (child, $0)
                }
            default: follow(contributor.payload.values, depth: depth + 1)
            }
        }
    }

    private func firstSteps(of steppers: Value) -> [String] {
        steppers.objects.flatMap { stepper in
            guard stepper.type.isExternal else {
                return simulation.read("initialStep", of: .object(stepper)).tags.map(\.name)
            }
            return stepper.arguments.values.tags.map(\.name) + firstSteps(of: stepper.arguments["steppers"] ?? [])
        }
    }
}
