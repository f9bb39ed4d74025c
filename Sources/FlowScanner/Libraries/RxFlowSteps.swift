/// RxFlow: a step that a stepper emits goes to its flow's `navigate(to:)`.
final class RxFlowSteps: LibraryModel {
    static let vocabulary: Vocabulary = Vocabulary(sign: "Stepper", moves: ["steps"], screens: ["Presentable"])

    let stage: Stage
    /// The flow that takes each stepper's steps.
    private var flows: [Instance: Instance] = [:]
    private var parents: [Instance: Instance] = [:]
    /// The flows that each `FlowCoordinator` was given.
    private var driven: [Instance: [Instance]] = [:]
    private var relays: Set<Instance> = []
    private var swept: Set<NamedType> = []

    init?(_ stage: Stage) {
        guard stage.index.isImported("FlowContributors") else { return nil }
        self.stage = stage
    }

    func read(_ name: String, of stepper: Instance) -> Value? {
        guard name == "steps", !stepper.type.isExternal else { return nil }
        let relay = machine.field(named: name, of: stepper).map { machine.read($0, of: stepper) } ?? []
        guard
            let stream = relay.objects.first
                ?? machine.part(name, of: stepper, type: index.external("PublishRelay")).objects.first
        else { return nil }
        if relays.insert(stream).inserted {
            stage.listen(to: stream.slot("")) { [unowned self] change in
                guard let flow = flow(of: stepper) else { return }
                navigate(to: change.value.tags.isEmpty ? stepsWritten(in: stepper.type) : change.value, in: flow)
            }
        }
        return [.object(stream)]
    }

    func respond(to call: Invocation) -> Value? {
        if call.name == "coordinate", let flow = call.arguments["flow"]?.objects.first(where: isFlow) {
            for driver in call.objects { driven[driver, default: []].append(flow) }
            start(flow, with: call.arguments["with"] ?? [])
            return []
        }
        if call.name == "navigate", let steps = call.arguments["to"],
            let flows = call.objects.firstResult({ driven[$0] })
        {
            for flow in flows + parents.keys.sorted(by: { $0.birthTime < $1.birthTime }).uniqued(by: \.type) {
                navigate(to: steps, in: flow)
            }
            return []
        }
        guard call.name == "use" || call.name == "whenReady", let block = call.closures.last else { return nil }
        let flows = call.arguments.filter { $0.value.objects.contains(where: isFlow) }
        return machine.call(block, flows.map { Actual(value: machine.read("root", of: $0.value)) })
    }

    /// A flow that nothing was seen to start takes whatever its own stepper or another may send.
    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool? {
        guard isFlow(object) else { return nil }
        stage.place(machine.read("root", of: [.object(object)]), manner, on: container)
        if machine.context.cause.isUnreached { start(object, with: [.object(object)]) }
        return true
    }

    private func isFlow(_ object: Instance) -> Bool {
        !object.type.isExternal
            && index.members(named: "navigate", of: object.type).methods.contains {
                $0.declaration.parameters.first?.type?.simpleName == "Step"
            }
    }

    /// Where none was seen to be given the stepper, it is the flow that made it or its screen.
    private func flow(of stepper: Instance) -> Instance? {
        flows[stepper] ?? ([stepper] + stepper.homes).flatMap(\.birth.calls).compactMap(\.receiver).first(where: isFlow)
    }

    private func start(_ flow: Instance, with steppers: Value) {
        stage.makeAgent(flow)
        if swept.insert(flow.type).inserted {
            stage.atLast { [unowned self] in
                stage.event(Cause(.unknown), as: .app) { navigate(to: [.unknown], in: flow) }
            }
        }
        attach(steppers, to: flow)
    }

    private func attach(_ steppers: Value, to flow: Instance) {
        for stepper in steppers.objects {
            guard !stepper.type.isExternal else {
                navigate(to: stepper.arguments.values.tags.map(Atom.tagged), in: flow)
                attach(stepper.arguments["steppers"] ?? [], to: flow)
                continue
            }
            guard flows.updateValue(flow, forKey: stepper) !== flow, index.inherits(stepper.type, from: "Stepper")
            else { continue }
            stepper.isFollowed =
                stepper.isFollowed || stepper.homes.isEmpty && stage.role(of: stepper) == .other && stepper.isShared
            navigate(to: machine.read("initialStep", of: [.object(stepper)]).tags.map(Atom.tagged), in: flow)
            _ = machine.send("readyToEmitSteps", to: [.object(stepper)], [])
        }
    }

    private func navigate(to steps: Value, in flow: Instance) {
        for step in machine.context.cause.origin == .unknown ? steps : steps.tags.map(Atom.tagged) {
            stage.acting(as: flow) {
                machine.context.cause.name([step].tags.first?.name, .route)
                follow(machine.send("navigate", to: [.object(flow)], [Actual(label: "to", value: [step])]), in: flow)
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

    private func follow(_ contributors: Value, in flow: Instance) {
        for contributor in contributors.tags {
            switch contributor.name {
            case "end", "forwardToParentFlow", "forwardToCurrentFlow":
                if contributor.name == "end" { stage.finish(flow) }
                guard stage.begin(.forwardedStep(at: contributor.position, screen: machine.context.cause.screen?.type)),
                    let taker = contributor.name == "forwardToCurrentFlow" ? flow : parents[flow]
                else { continue }
                navigate(to: contributor.payload.values, in: taker)
            case "contribute":
                let steppers = contributor.payload["withNextStepper"] ?? contributor.payload["withNext"] ?? []
                for next in contributor.payload.first?.value.objects ?? [] {
                    guard isFlow(next) else {
                        // The flow is part of the screen's wiring, since another may answer its steps in another way.
                        next.contents.formUnion(steppers.known.filter { $0.object?.steers == false } + [.object(flow)])
                        attach(steppers, to: flow)
                        continue
                    }
                    // A flow that starts one of its own type with the same step would never end.
                    guard
                        sequence(first: flow, next: { self.parents[$0] }).prefix(32).count(where: {
                            $0.type === next.type
                        }) < 2
                    else { continue }
                    parents[next] = flow
                    start(next, with: steppers)
                }
            default: follow(contributor.payload.values, in: flow)
            }
        }
    }
}
