import FlowGraph
import FlowSupport

/// Simulates every candidate, and settles which of them are coordinators.
struct Survey {
    private(set) var coordinators: [CoordinatorFacts] = []
    /// How the app's delegate, its `App` or a tab bar starts the coordinators that have no parent.
    private(set) var launches: [CoordinatorFacts] = []

    private let index: SymbolIndex
    private let options: ScanOptions

    init(index: SymbolIndex, options: ScanOptions) {
        self.index = index
        self.options = options
        let candidates = CoordinatorCandidates(index: index, configured: options.coordinators)
        // Those that name no other candidate go first: a tool among them would otherwise make all its users run twice.
        let hashes = candidates.likely.map { WordSet.hash($0.simpleName) }
        let leaves = candidates.likely.filter { type in
            !zip(candidates.likely, hashes).contains {
                $0.file !== type.file && type.file?.words.mentions(hash: $1) == true
            }
        }
        settle(leaves, among: candidates.likely)
        settle(candidates.likely.filter { !leaves.contains($0) }, among: [])
        let tools = Set(coordinators.flatMap(\.tools))
        settle(candidates.possible.filter { !tools.contains($0) }, among: [])
        let types = Set(coordinators.map(\.type))
        launches = simulate(launchers(of: parentless), among: types).sorted { $0.type.name < $1.type.name }
    }

    /// The coordinators that no other starts.
    var parentless: [NamedType] {
        let started = Set(
            coordinators.flatMap { facts in
                facts.moves.filter(\.kind.isForward).compactMap(\.to).filter { $0 != .coordinator(facts.type.name) }
            })
        return coordinators.map(\.type).filter { !started.contains(.coordinator($0.name)) }
    }

    /// A candidate that shows and starts nothing is a tool, so those that used it must run again and enter it.
    private mutating func settle(_ candidates: [NamedType], among others: [NamedType]) {
        var types = Set(coordinators.map(\.type) + candidates + others)
        var pending = candidates
        while !pending.isEmpty {
            coordinators.removeAll { pending.contains($0.type) }
            coordinators += simulate(pending, among: types)
            let dropped = Set(coordinators.filter { !isCoordinator($0) }.map(\.type))
            types.subtract(dropped)
            coordinators.removeAll { dropped.contains($0.type) }
            pending = coordinators.filter { !$0.consulted.isDisjoint(with: dropped) }.map(\.type)
        }
        coordinators.sort { ($0.type.name, $0.type.file?.path ?? "") < ($1.type.name, $1.type.file?.path ?? "") }
    }

    private func isCoordinator(_ facts: CoordinatorFacts) -> Bool {
        if options.coordinators.contains(where: { $0 == facts.type.name || $0 == facts.type.simpleName }) {
            return true
        }
        guard facts.navigates else { return false }
        // A base class counts only if something creates it too.
        return index.descendants(of: facts.type).isEmpty || !creators(of: facts.type).isEmpty
    }

    private func simulate(_ subjects: [NamedType], among types: Set<NamedType>) -> [CoordinatorFacts] {
        let (index, helpers) = (index, options.helpers)
        // The largest go first, so that no core is left with a long one at the end.
        // A spare thread keeps the cores busy while one waits for a file that another is parsing.
        let ordered = subjects.sorted { ($0.file?.size ?? 0) > ($1.file?.size ?? 0) }
        return Workers.map(ordered, threads: options.threads ?? Workers.coreCount + 1) { type in
            let simulation = Simulation.finished(
                of: type, index: index, coordinators: types, helpers: helpers)
            var facts = FactCollector(simulation).facts
            facts.ownership = OwnershipFacts(simulation)
            return facts
        }
    }

    private func launchers(of roots: [NamedType]) -> [NamedType] {
        let all =
            roots.flatMap { creators(of: $0) }
            + ["AppDelegate", "SceneDelegate"].compactMap { index.topLevel($0, near: roots.first?.file) }
        return all.uniqued().filter { type in
            ["UIApplicationDelegate", "UIWindowSceneDelegate", "App", "UITabBarController", "View"].contains {
                index.inherits(type, from: $0)
            }
                && !coordinators.contains { $0.type === type }
        }
    }

    /// The other types whose code calls the type's initializer.
    private func creators(of type: NamedType) -> [NamedType] {
        index.files(mentioning: type.simpleName).flatMap { file in
            file.facts.types.filter { $0.name != type.name && $0.creates(type.simpleName) }.map {
                index.lookUp($0.name, from: nil, in: file)
            }
        }
    }
}

extension TypeDeclaration {
    fileprivate func creates(_ name: String) -> Bool {
        if properties.contains(where: {
            $0.initializer != nil && $0.evidentTypeName == name && $0.initializer?.lastName != nil
        }) {
            return true
        }
        return code.containsPart { $0.isCall && $0.lastName == name }
    }
}
