import FlowGraph

/// Tells that a flow has finished by what the older one that it calls does about it.
struct Endings: SimulationPart {
    unowned let simulation: Simulation

    func noteMove(back kind: Transition.Kind) {
        guard kind == .dismiss || kind == .popToRoot else { return }
        report { agent in
            guard let first = agent.screens.first ?? context.cause.screen else { return false }
            return kind == .dismiss
                ? record.isPresented(first) : record.placements(of: first).contains { $0.manner.kind == .push }
        }
    }

    /// It takes the place of all that the window or the stack had.
    func noteNewRoot(in container: Instance) {
        report { agent in
            role(of: container) == .window
                || agent.screens.first.map { first in
                    first.birth.event != context.event
                        && record.placements(of: first).contains { $0.container === container }
                } == true
        }
    }

    /// The property may have been all that kept the flow.
    func note(_ change: Slot.Change, to slot: Slot) {
        guard change.manner != .add, slot.owner.steers || slot.owner.whole?.steers == true else { return }
        report { agent in
            slot.value.holds(agent)
                && (change.manner != .replace || !change.value.holds(agent) && !slot.value.holdsList)
        }
    }

    /// For each agent whose call to an older one has led here.
    private func report(where isEnded: (Instance) -> Bool) {
        guard context.actor == .app, context.cause.origin != .entry else { return }
        var receiver: Instance?
        for agent in context.calls.lazy.compactMap(\.receiver) where agent.steers && agent !== receiver {
            if let receiver, agent.birthTime > receiver.birthTime, isEnded(agent), !isReported(agent) {
                record.reports.append(Record.Report(sender: agent, receiver: receiver, context: context))
            }
            receiver = agent
        }
    }

    private func isReported(_ agent: Instance) -> Bool {
        record.reports.reversed().prefix { $0.context.event == context.event }.contains {
            $0.sender === agent && $0.context.cause.trigger == context.cause.trigger
        }
    }
}
