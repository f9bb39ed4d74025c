import FlowGraph

/// RouteComposer: a step names the controller that its factory makes, and the action that shows it.
final class RouteComposerSteps: LibraryModel {
    static let vocabulary: Vocabulary = Vocabulary(
        sign: "RouteComposer", moves: ["navigate"], screens: ["StepAssembly"])

    let stage: Stage
    private var manners: [Instance: Manner] = [:]

    init?(_ stage: Stage) {
        guard stage.index.isImported("RouteComposer") else { return nil }
        self.stage = stage
    }

    func respond(to call: Invocation) -> Value? {
        if let step = call.objects.first(where: Self.isStep) {
            // Later actions are those of the containers around it, and the outermost is what the user sees.
            if call.name == "using", case .call(let action, _, _) = call.arguments.first?.written?.expression,
                let kind = action.lastName.flatMap({ $0 == "add" ? .tab : NavigationVerb.forwardKind(of: $0, []) }),
                manners[step] == nil || kind == .present
            {
                manners[step] = Manner(kind)
            }
            return [.object(step)]
        }
        guard call.name == "navigate", let given = call.arguments["to"]?.objects,
            let steps = (given + given.flatMap(\.arguments.values.objects)).filter(Self.isStep).nonEmpty
        else { return nil }
        for step in steps {
            stage.place(controllers(of: step, for: call.arguments["with"]), manners[step] ?? Manner(.show))
        }
        return []
    }

    private static func isStep(_ object: Instance) -> Bool {
        object.type.isExternal && object.type.name == "StepAssembly"
    }

    private func controllers(of step: Instance, for context: Value?) -> Value {
        let factories = step.arguments["factory"]?.objects ?? []
        if let own = factories.first(where: { !$0.type.isExternal }) {
            return machine.send("build", to: [.object(own)], [Actual(label: "with", value: context ?? [.unknown])])
        }
        let named = (factories + (step.arguments["finder"]?.objects ?? [])).firstResult(\.typeArguments.first)
        return named.map { machine.assume($0, isFresh: true) } ?? [.unknown]
    }
}
