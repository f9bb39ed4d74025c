/// One job of a simulation. A part keeps no state of its own, and reaches the others by name.
protocol SimulationPart {
    /// No part may outlive it.
    var simulation: Simulation { get }
}

extension SimulationPart {
    var machine: Machine { simulation.machine }
    var index: SymbolIndex { simulation.index }
    var record: Record { simulation.record }
    var agenda: Agenda { simulation.agenda }

    /// Lent in place, since a getter would copy all of it for each field that is read.
    var context: Context {
        _read { yield machine.context }
        nonmutating _modify { yield &machine.context }
    }

    var explorer: AppExplorer { AppExplorer(simulation: simulation) }
    var starter: Starter { Starter(simulation: simulation) }
    var sweeper: Sweeper { Sweeper(simulation: simulation) }
    var screenExplorer: ScreenExplorer { ScreenExplorer(simulation: simulation) }
    var placer: Placer { simulation.placer }
    var callbacks: Callbacks { Callbacks(simulation: simulation) }
    var unknownCode: UnknownCode { UnknownCode(simulation: simulation) }
    var relevance: Relevance { Relevance(simulation: simulation) }
    var endings: Endings { Endings(simulation: simulation) }
    var wiring: Wiring { Wiring(simulation: simulation) }
    var repeats: Repeats { Repeats(simulation: simulation) }
    var echoes: Echoes { Echoes(simulation: simulation) }
    var linkEntries: LinkEntries { LinkEntries(simulation: simulation) }
    var linkPlayer: LinkPlayer { LinkPlayer(simulation: simulation) }
    var keptLinks: KeptLinks { KeptLinks(simulation: simulation) }
    var links: Links { Links(simulation: simulation) }

    func role(of instance: Instance) -> TypeRole { simulation.role(of: instance) }
}
