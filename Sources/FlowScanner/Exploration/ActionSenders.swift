/// Which control, if any, sets off a method that nothing was seen to call.
struct ActionSenders: SimulationPart {
    unowned let simulation: Simulation

    /// The one action, of a cell or another view that the screen names, that calls this delegate method.
    func button(reportingBy method: Method, to screen: Instance) -> Control? {
        let name = method.declaration.name
        guard !method.declaration.isCalledBySystem, let file = screen.type.file,
            let contract = index.lineage(of: screen.type).first(where: {
                $0.keyword == .protocol && !$0.isExternal && index.members(named: name, of: $0).methods.count == 1
            })
        else { return nil }
        let views = index.files(mentioning: contract.simpleName).flatMap(\.facts.types).map {
            index.meaning(of: $0.name, from: nil, in: file)
        }.uniqued().filter { view in
            index.isUIKitView(view) && index.files(of: screen.type).contains { $0.words.mentions(view.simpleName) }
        }
        let actions = views.flatMap(index.methods(declaredIn:)).filter {
            $0.declaration.modifiers.contains(.exposed) && simulation.history.names(in: $0.declaration).contains(name)
        }
        guard actions.count == 1, let view = actions[0].owner else { return nil }
        return Control(.action(actions[0].declaration.name, of: machine.makeInstance(of: view, .assumed)))
    }

    /// A base class's selector that only other subclasses give to a control.
    func isWiredByOthers(_ method: Method, than type: NamedType) -> Bool {
        let function = method.declaration
        guard function.modifiers.contains(.exposed), !function.modifiers.contains(.override), let base = method.owner,
            !mayWire(function.name, in: type),
            index.resources.interface(of: type.simpleName)?.wiredActions.contains(function.name) != true
        else { return false }
        return index.descendants(of: base).contains {
            $0.file?.words.mentions(function.name) == true && index.selectors(in: $0).contains(function.name)
        }
    }

    /// False where the selector is only in an inherited helper that the class does not call.
    private func mayWire(_ selector: String, in type: NamedType) -> Bool {
        guard index.selectors(in: type).contains(selector) else { return false }
        let chain = index.classChain(of: type)
        let helpers = chain.dropFirst().flatMap(index.methods(declaredIn:)).map(\.declaration).filter { function in
            var isNamed = false
            for statement in function.body {
                statement.forEachPart { if case .selector(selector) = $0 { isNamed = true } }
            }
            return isNamed
        }
        let called = chain.flatMap { index.parts(of: $0) }.flatMap(\.declaration.code).mentionedNames
        return helpers.isEmpty
            || helpers.contains { $0.name == "init" || $0.isCalledBySystem || called.contains($0.name) }
    }
}
