import FlowGraph

/// What a parent's code says of one child that it creates: who holds it, and when the parent lets go.
struct ChildHold: Sendable {
    enum Keeper: Sendable {
        /// A property of the parent or of a helper, from which the parent's code has to remove it.
        case parent(Release)
        /// The parent, for as long as it should: in a constant, or in state that SwiftUI clears.
        case parentForGood
        /// A screen that the parent made for it.
        case screen
        /// Nothing on the parent's side.
        case nothing
        case unknown
    }

    /// When a stored child is taken out again.
    struct Release: Sendable {
        /// A callback from the child that does not release it, and what the parent does there.
        struct Callback: Sendable {
            let name: String
            let source: SourcePosition
            /// How it goes back, if it does.
            let backMoves: Set<Transition.Kind>
            /// It starts another such child, or removes something else in the child's place.
            let surelyEndsChild: Bool
        }

        var exits: Set<Lifetime.Exit> = []
        /// The names of the child's callbacks that release it.
        var releasingCallbacks: Set<String> = []
        var otherCallbacks: [Callback] = []
        /// The parent makes the child's first screen, so the child's own screens come later.
        var hasScreenFromParent: Bool = false
        /// Where the parent pushes a screen of its own that the child was made for, and that can be swiped away.
        var pushedHost: SourcePosition?
    }

    let type: String
    /// The lines that show this child, which are those of its starts in the graph.
    let sites: Set<SourcePosition>
    let keeper: Keeper
    /// Where it is stored, or else created.
    let source: SourcePosition
}

extension ChildHold {
    init(_ child: Instance, in simulation: Simulation, heap: Heap, observers: ExitObservers) {
        let (subject, index) = (simulation.subject, simulation.index)
        let isUnsure =
            simulation.machine.isExhausted || index.files(of: subject.type).contains(where: \.hasSyntaxError)
        type = child.type.name
        sites = Set(
            simulation.record.placements.filter { $0.content === child }.map(\.context.site) + [child.birth.site])
        let helpers = heap.links(from: subject).filter { $0.closure == nil }.map(\.to).filter {
            simulation.role(of: $0) == .other && !simulation.isOtherCoordinator($0)
        }
        let holds = ([subject] + helpers).flatMap(heap.links(from:)).filter {
            $0.to === child && $0.closure == nil
        }
        if let hold = holds.first(where: { $0.slot?.isCollection == true }) ?? holds.first,
            let slot = hold.slot
        {
            source = hold.position.file == subject.type.file?.path ? hold.position : child.position
            let isManaged =
                slot.field?.declaration.wrappers.isEmpty == false || !slot.listeners.isEmpty
                || index.hasUnseenCode(slot.owner.type) || isUnsure
                // A wrapper that is made for this child goes when it is taken out itself.
                || slot.owner !== subject && slot.owner.birth.event == child.birth.event
                    && slot.changes.contains { $0.manner == .replace }
            let isPermanent =
                !slot.isCollection && child.birth.cause.origin == .entry
                || holds.contains { $0.slot?.isCollection == false && $0.slot?.changes.isEmpty == true }
            keeper =
                isManaged || isPermanent
                ? .parentForGood
                : .parent(ReleaseSearch(of: child, from: slot, in: simulation, observers: observers).release)
            return
        }
        source = child.position
        if simulation.machine.instances.contains(where: {
            $0.represents === child && heap.reach(from: $0).contains { $0.to === child }
        }) {
            keeper = .screen
            return
        }
        // A method that nothing was seen to call may hand its child to a caller that keeps it.
        let mayBeReturned =
            child.birth.cause.screen == nil
            && index.methods(declaredIn: subject.type).contains { method in
                method.declaration.result.map { index.inherits(child.type, from: $0.simpleName) } == true
                    && !method.declaration.modifiers.contains(.private)
            }
        // One that is never seen to start has gone through code that the simulation lost it in.
        let isLost = !simulation.record.placements.contains { $0.content === child && !$0.isHandOver }
        keeper =
            isLost || mayBeReturned || index.hasUnseenCode(subject.type) || isUnsure || heap.mayBeHeld(child)
            ? .unknown : .nothing
    }
}
