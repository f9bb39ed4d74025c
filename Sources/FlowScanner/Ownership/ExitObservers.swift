import FlowGraph
import FlowSupport

/// The delegates through which UIKit tells of a back swipe or a sheet that was pulled down.
struct ExitObservers {
    /// A delegate method on an object that is really made a delegate.
    struct Observer {
        let object: Instance
        let method: Method
        let exit: Lifetime.Exit
    }

    private static let methodNames: [String] = [
        "navigationController", "presentationControllerDidDismiss", "presentationControllerWillDismiss",
        "presentationControllerDidAttemptToDismiss", "presentationControllerShouldDismiss",
        "popoverPresentationControllerDidDismissPopover",
    ]
    private static let protocolNames: [String] = [
        "UINavigationControllerDelegate", "UIAdaptivePresentationControllerDelegate",
        "UISheetPresentationControllerDelegate", "UIPopoverPresentationControllerDelegate",
    ]

    let all: [Observer]

    /// Calls each as UIKit would, so that the simulation's record shows what they release and report.
    init(running simulation: Simulation) {
        let index = simulation.index
        let candidates = simulation.machine.instances.filter { object in
            !object.type.isExternal && !simulation.isOtherCoordinator(object) && object.type.keyword == .type
        }
        var found: [Observer] = []
        for type in candidates.map(\.type).uniqued()
        where index.possibleAncestors(of: type.simpleName).contains(where: Self.protocolNames.contains) {
            let objects = candidates.filter { $0.type === type }
            for method in Self.methodNames.flatMap({ index.members(named: $0, of: type).methods }) {
                let function = method.declaration
                guard
                    let exit = function.name.hasSuffix("ShouldDismiss")
                        ? .pullDown : function.reportedExit,
                    Self.isAssigned(objects, for: exit, simulation)
                else { continue }
                found += objects.prefix(8).map { Observer(object: $0, method: method, exit: exit) }
            }
        }
        all = found
        for observer in all {
            var cause = Cause(.event)
            cause.exit = observer.exit
            simulation.event(cause, as: .coordinator, isRerun: true) {
                simulation.machine.initialize(observer.object)
                _ = simulation.machine.invoke(observer.method, on: .object(observer.object), nil)
            }
        }
    }

    /// Whether an event is one that UIKit really sends: a delegate method counts only if its object is the delegate.
    func isReal(_ handler: Function?) -> Bool {
        !Self.methodNames.contains(handler?.name ?? "") || all.contains { $0.method.declaration === handler }
    }

    private static func isAssigned(_ objects: [Instance], for exit: Lifetime.Exit, _ simulation: Simulation) -> Bool {
        let signs: Set<String> = exit == .back ? ["navigation", "nav"] : ["presentation"]
        let isStored = simulation.machine.instances.contains { holder in
            holder.existingSlot("delegate")?.value.objects.contains(where: objects.contains) == true
                && (exit == .back && simulation.role(of: holder) == .stack
                    || !signs.isDisjoint(with: holder.partName?.words ?? []))
        }
        // The simulation may not have run the line, or may not know the object that it writes to.
        return isStored
            || objects.prefix(1).flatMap { simulation.index.code(of: $0.type) }.containsPart { part in
                guard case .assign(let target, .name("self"), _) = part, target.lastName == "delegate" else {
                    return false
                }
                return !signs.isDisjoint(with: [target].mentionedNames.flatMap(\.words))
                    || exit == .back && simulation.role(of: objects[0]) == .stack
            }
    }
}
