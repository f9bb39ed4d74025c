/// Runs the code of agents that neither the launch nor a screen has reached.
struct Sweeper: SimulationPart {
    unowned let simulation: Simulation

    func plan(for agent: Instance) {
        guard agenda.begin(.sweep(agent.type)) else { return }
        let uncalled = index.uncalledMethods(of: agent.type)
        let others = index.methods(declaredIn: agent.type).filter { method in
            method.declaration.name != "init" && !uncalled.contains { $0.declaration === method.declaration }
        }
        for method in uncalled + others where method.declaration.hasBody && mayMatter(method, of: agent) {
            agenda.delegateCalls.append {
                guard !machine.calls.hasRun(method.declaration), let cause = cause(ofUncalled: method, of: agent) else {
                    return agenda.leftovers.append { sweep(method, of: agent, Cause(.unknown)) }
                }
                sweep(method, of: agent, cause)
            }
        }
    }

    /// Has the branches of an agent's closure run that no screen was seen to take.
    func planRerun(of closure: Callable) {
        guard closure.birth.actor == .app, case .closure(let function, _) = closure.target,
            closure.receiver?.steers == true, agenda.begin(.rerun(closure.source))
        else { return }
        agenda.leftovers.append {
            guard closure.receiver?.isAgent == true, !simulation.isHurried, !machine.calls.hasRunWhole(function) else {
                return
            }
            simulation.event(Cause(.unknown), as: .app, isRerun: true) { _ = machine.call(closure, []) }
        }
    }

    /// In an app that launches, what a factory could make and nothing asks for is dead.
    private func mayMatter(_ method: Method, of agent: Instance) -> Bool {
        let reach = index.reach(ofMember: method.declaration.name, in: agent.type)
        return reach.contains(.moves) || method.declaration.result == nil && !agent.isShared
            || reach.contains(.screens) && agent.birth.cause.isUnreached && agent.birth.trace == nil
    }

    private func sweep(_ method: Method, of agent: Instance, _ known: Cause) {
        let function = method.declaration
        guard !machine.calls.hasRunWhole(function) else { return }
        machine.move(to: function.line, in: Frame(of: method))
        let isRerun = machine.calls.hasRun(function)
        guard !isRerun || !simulation.isHurried else {
            return machine.cutOff("the app has more branches than there are steps for")
        }
        var cause = known
        (cause.method, cause.isLeaving) = (function.name, function.reportsLeaving)
        cause.delegator = simulation.delegator(of: method)
        simulation.event(cause, as: .app, isRerun: isRerun) {
            let receiver: Atom = function.modifiers.contains(.static) ? .type(agent.type) : .object(agent)
            if let routes = parsedRoutes(for: method) { _ = machine.invoke(method, on: receiver, routes) }
            let result = machine.invoke(method, on: receiver, linkEntries.arguments(for: method))
            if !isRerun { placer.placeOffered(result, by: agent, kind: cause.origin == .entry ? .root : .show) }
        }
    }

    /// A delegate method that names one of the screens as its sender, or that only one has a delegate for, was sent by it.
    private func cause(ofUncalled method: Method, of agent: Instance) -> Cause? {
        let function = method.declaration
        if agent.birth.cause.isUnreached && agent.screens.isEmpty && function.result != nil
            && (function.modifiers.contains(.static) || function.parameters.isEmpty)
        {
            return agent.birth.cause
        }
        let contracts = index.lineage(of: agent.type).filter { type in
            type.keyword == .protocol
                && index.members(named: function.name, of: type).methods.contains {
                    $0.owner === type && $0.declaration.signature == function.signature
                }
        }
        let senders = function.parameters.compactMap(\.type?.simpleName)
        let visited = contracts.isEmpty ? [] : record.visited.filter { $0.original == nil }
        let screens =
            visited.filter { senders.contains($0.type.simpleName) }.nonEmpty
            ?? visited.filter { screen in
                ([screen] + screen.helpers).lazy.flatMap(\.slots).contains { slot in
                    slot.value.contains { $0.object?.type === agent.type }
                        && contracts.contains { $0.simpleName == slot.field?.declaration.type?.simpleName }
                }
            }
        if let first = screens.first, screens.allSatisfy({ $0.type === first.type }) {
            return Cause(
                .screen(screens.first(where: agent.screens.contains) ?? first), trigger: function.triggerName,
                quality: .channel)
        }
        return function.isCalledBySystem && !function.modifiers.contains(.override)
            ? Cause(.event, trigger: function.triggerName) : nil
    }

    /// Where a method takes an enum that is parsed from a URL, the cases that parsing can give.
    private func parsedRoutes(for method: Method) -> [Actual]? {
        let frame = Frame(of: method)
        var hasLinks = false
        let arguments = method.declaration.parameters.map { parameter in
            guard let reference = parameter.type, reference.form == .named,
                case let type = machine.resolve(reference.name, in: frame), type.keyword == .enum,
                type.file?.words.mentions("URL") == true
            else { return Actual(label: parameter.label, value: [.unknown]) }
            let cases = index.methods(declaredIn: type).flatMap { parser in
                machine.scoped {
                    linkEntries.arguments(for: parser).map {
                        machine.coerce(machine.invoke(parser, on: .type(type), $0), to: reference, in: frame)
                    } ?? []
                }
            }
            let linked = cases.tags.filter { $0.circumstances.link?.length ?? 0 > 0 }.map(Atom.tagged)
            hasLinks = hasLinks || !linked.isEmpty
            return Actual(label: parameter.label, value: linked.nonEmpty ?? [.unknown])
        }
        return hasLinks ? arguments : nil
    }
}
