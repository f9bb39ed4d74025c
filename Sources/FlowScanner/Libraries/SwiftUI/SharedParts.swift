import FlowGraph

/// Has a view that many screens contain explored on the first of them, wherever a tap in it must do the same.
final class SharedParts {
    /// The same for the views that one line makes from the same things on one screen.
    private struct Subview: Hashable {
        let type: NamedType
        let position: SourcePosition
        let screen: Instance
        let arguments: Likeness
    }

    private static let deepest: Int = 4

    private let stage: Stage
    private var subviews: [Subview: Instance] = [:]
    /// The first view of each kind that was explored.
    private var lenders: [Likeness: Instance] = [:]
    private var likenesses: [Instance: Likeness] = [:]

    init(stage: Stage) { self.stage = stage }

    /// Makes the view a part of the screen. False where another has been explored in its place.
    func add(_ view: Instance, to page: Instance, isRendered: Bool) -> Bool {
        let isRecursive = Self.isWithinItsLike(view)
        let subview = Subview(
            type: view.type, position: view.birth.position, screen: page,
            arguments: isRecursive ? .none : view.arguments.likeness)
        let outer = view.birth.cause.part.flatMap { $0.homes.first === page ? $0 : nil }
        if let first = subviews[subview] {
            // Only another screen, which has the outer view alone, needs to be told.
            guard let outer, first !== view, first.birth.cause.part !== outer else { return false }
            outer.parts.append(view)
            lend(first, to: view)
            return false
        }
        subviews[subview] = view
        (view.homes, view.standsAlone) = ([page], !isRecursive)
        page.parts.append(view)
        outer?.parts.append(view)
        guard !isRendered, !isRecursive, let lender = lender(for: view, on: page) else { return true }
        lend(lender, to: view)
        return false
    }

    private func lend(_ lender: Instance, to view: Instance) {
        view.lender = lender
        lender.borrowers.append(view)
    }

    /// Such a view could go on making itself with ever new arguments, so one stands for all.
    private static func isWithinItsLike(_ view: Instance) -> Bool {
        view.makers.dropFirst().contains { $0.type === view.type }
    }

    /// The view that was explored in its place, if any. Else it stands for those that come later.
    private func lender(for view: Instance, on page: Instance) -> Instance? {
        // A part that the configuration makes a screen is placed in each screen that has it.
        guard stage.options.takesShortcuts, stage.options.screens.isEmpty else { return nil }
        let likeness = Likeness(
            [
                self.likeness(ofMade: view, depth: 0), page.likenessOfState,
                view.birth.path.map(Likeness.init(identityOf:)) ?? .none,
            ] + view.makers.flatMap(\.supplies).uniqued())
        likenesses[view] = likeness
        if let first = lenders[likeness] { return first }
        lenders[likeness] = view
        return nil
    }

    /// What the views inside these take from the environment.
    func noteSupply(of value: Value, to views: [Instance]) {
        let likeness = Likeness(value.map { self.likeness(of: $0, madeIn: nil, depth: 0) })
        for view in views { view.supplies.append(likeness) }
    }

    private func likeness(ofMade object: Instance, depth: Int) -> Likeness {
        let given = object.arguments.map { argument in
            Likeness(
                [Likeness(of: argument.label, 0)]
                    + argument.value.map { likeness(of: $0, madeIn: object.birth.event, depth: depth + 1) })
        }
        // A text that was left to be worked out later depends on the code that gives it.
        let isWorded = ArgumentList(object).possibleTitles(in: stage.index).contains { !$0.value.allSatisfy(\.isData) }
        let maker = object.birth.actor.screen.map { likenesses[$0] ?? Likeness(identityOf: $0.type) } ?? .none
        return Likeness(
            ([object.type] + object.typeArguments).map(Likeness.init(identityOf:)) + given
                + (isWorded ? [Likeness(of: object.origin, 0), maker] : []))
    }

    /// What others may watch or have left closures in counts by its identity, and the rest by what it is made of.
    private func likeness(of atom: Atom, madeIn event: Int?, depth: Int) -> Likeness {
        switch atom {
        case .function(let closure): return Likeness(identityOf: closure)
        case .binding(let slot): return Likeness(identityOf: slot)
        case .tagged(let tagged) where !tagged.payload.isEmpty:
            return Likeness(
                [atom.likeness] + tagged.payload.values.map { likeness(of: $0, madeIn: event, depth: depth + 1) })
        case .list(let list):
            return Likeness([atom.likeness] + list.contents.map { likeness(of: $0, madeIn: event, depth: depth + 1) })
        case .object(let object):
            let isWatched =
                object.isRouter || object.steers || !object.homes.isEmpty || !object.captions.isEmpty
                || object.slots.contains { !$0.listeners.isEmpty }
            guard !isWatched, depth < Self.deepest else { return Likeness(identityOf: object) }
            guard object.isCreated else { return object.isWired ? Likeness(identityOf: object) : object.likeness }
            let isAsMade =
                object.birth.event == event
                && object.slots.allSatisfy { $0.value.functions.allSatisfy { $0.receiver === object } }
            return object.isValue || isAsMade ? likeness(ofMade: object, depth: depth) : Likeness(identityOf: object)
        default: return atom.likeness
        }
    }
}
