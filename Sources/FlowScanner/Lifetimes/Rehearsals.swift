import FlowSupport

/// Decides what is rehearsed, and runs the rehearsals side by side.
struct Rehearsals: Sendable {
    let index: SymbolIndex
    let crew: Crew
    let cast: Cast
    let takesShortcuts: Bool
    private let clearings: Clearings

    init(index: SymbolIndex, crew: Crew, cast: Cast, takesShortcuts: Bool) {
        (self.index, self.crew, self.cast, self.takesShortcuts) = (index, crew, cast, takesShortcuts)
        clearings = Clearings(index: index)
    }

    /// Or a class that makes one, or that SwiftUI observes.
    private static func isScreen(_ type: NamedType, in index: SymbolIndex) -> Bool {
        let role = index.role(of: type)
        let makesScreen = index.reach(ofMember: "init", in: type).contains(.screens) && !index.isUIKitView(type)
        return (role != .other && role != .view || makesScreen || index.inherits(type, from: "ObservableObject"))
            && type.declaration?.kind == .class
    }

    func verdicts() -> Verdicts {
        let parents = crew.run {
            let factories = makers(of: Set(cast.parentless)).filter { index.role(of: $0) == .other }
            return (factories + cast.parentless + cast.coordinators + makers(of: cast.coordinatorTypes)).uniqued()
        }
        let (flows, classes) = Workers.both({ ofFlows(from: parents) }, { ofClasses(besides: Set(parents)) })
        return flows.adding(classes)
    }

    /// One tour, which is long and cannot be shared out. Launch goes first, so that stand-ins decide only what real
    /// wiring did not reach.
    private func ofFlows(from parents: [NamedType]) -> Verdicts {
        crew.run {
            let delegates = cast.launchTypes.filter {
                $0.declaration?.kind == .class && !cast.coordinators.contains($0)
            }
            let tour = Tour(runner(makesViews: false), staysPut: false)
            tour.begin(with: .launch(delegates))
            for parent in parents where !delegates.contains(parent) { tour.begin(with: .alone(parent)) }
            return tour.verdicts
        }
    }

    /// A tour of each other screen and model by itself, for its loops and for what keeps it.
    private func ofClasses(besides parents: Set<NamedType>) -> [Verdicts] {
        crew.map(index.files, in: .rehearsing) { file in
            let hosts = index.types(declaredIn: file).filter { cast.isModel($0) || Self.isScreen($0, in: index) }
            return hosts.filter { !parents.contains($0) }.map { host in
                let tour = Tour(runner(makesViews: true), staysPut: true)
                tour.begin(with: .alone(host))
                var verdicts = tour.verdicts
                for loop in verdicts.loops.indices { verdicts.loops[loop].host = host }
                return verdicts
            }
        }.flatMap(\.self)
    }

    private func runner(makesViews: Bool) -> Runner {
        Runner(index: index, cast: cast, clearings: clearings, makesViews: makesViews, takesShortcuts: takesShortcuts)
    }

    /// The other types whose code calls a coordinator's initializer or one of its static methods.
    private func makers(of coordinators: Set<NamedType>) -> [NamedType] {
        let names = Set(coordinators.map(\.simpleName))
        let hashes = names.map(WordSet.hash)
        return index.files.filter { file in hashes.contains(where: file.words.mentions) }.flatMap { file in
            file.facts.types.filter { declaration in
                declaration.code.containsPart { part in
                    guard case .call(let callee, _, _) = part else { return false }
                    if case .member(let base?, _) = callee, base.lastName.map(names.contains) == true { return true }
                    return callee.lastName.map(names.contains) == true
                }
            }.map { index.lookUp($0.name, from: nil, in: file) }
        }.filter { !$0.isExternal && $0.keyword == .type && !index.uses.isDouble($0.simpleName) }
    }
}
