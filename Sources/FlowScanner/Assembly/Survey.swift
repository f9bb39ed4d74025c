import FlowGraph
import FlowSupport

/// What the simulation of an app found, as plain values.
struct Survey: Sendable {
    let apps: [NamedType]
    let coordinators: [CoordinatorFacts]
    /// What the launch does, and the screens that no coordinator shows.
    let implied: CoordinatorFacts
    /// Whether the launch shows anything.
    let hasLaunch: Bool
    /// Types that turned out to be inside a screen, or only around one.
    let parts: Set<NamedType>
    let showingCalls: [SourcePosition: Bool]
    let lacks: [Lack: Set<SourcePosition>]

    init(_ collector: FactCollector, of simulation: Simulation) {
        let (index, record) = (simulation.index, simulation.record)
        apps = index.apps
        let all = collector.coordinators
        (coordinators, implied) = (all.dropLast(), all.last ?? CoordinatorFacts(type: index.unknownType))
        (hasLaunch, parts, showingCalls, lacks) = (record.hasLaunch, collector.parts, record.showingCalls, record.lacks)
    }

    /// The coordinators that no other starts.
    var parentless: [NamedType] {
        let started = Set(
            coordinators.flatMap { facts in
                facts.moves.filter(\.kind.isForward).compactMap(\.to).filter { $0 != .coordinator(facts.type.name) }
            })
        return coordinators.map(\.type).filter { !started.contains(.coordinator($0.name)) }
    }
}
