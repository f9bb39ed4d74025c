/// The coordinator's state, as far as SwiftUI can watch it.
struct ObservedState: SimulationPart {
    unowned(unsafe) let simulation: Simulation

    /// Whether SwiftUI can watch the coordinator.
    var isSubjectObservable: Bool {
        role(of: subject) == .view || index.inherits(subject.type, from: "ObservableObject")
            || index.classChain(of: subject.type).contains(where: \.isObservable)
    }

    /// Whether the property is the coordinator's, its router's, or that of a view which frames its screens.
    func isCoordinatorState(_ slot: Slot) -> Bool {
        let owner = slot.owner
        guard !isOtherCoordinator(owner) else { return false }
        if owner === subject || owner.isShell { return true }
        let kept = subject.held.objects
        return
            (kept.contains(owner)
            || kept.contains {
                $0.isWired && role(of: $0) == .other && $0.holds(owner) && owner.isCreated && !$0.type.isViewModel
            })
            && role(of: owner) == .other && !owner.type.simpleName.hasSuffix("Model")
    }
}
