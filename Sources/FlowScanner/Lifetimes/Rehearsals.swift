import FlowSupport

/// Decides what is rehearsed, and runs the rehearsals side by side.
struct Rehearsals: Sendable {
    /// The types that the map has found to lead an app's flows.
    struct Cast: Sendable {
        let launchTypes: [NamedType]
        let coordinators: [NamedType]
        /// The coordinators that no other starts.
        let parentless: [NamedType]
    }

    let index: SymbolIndex
    let crew: Crew

    /// One tour, from launch and then from each coordinator. It is long and cannot be shared out.
    func ofFlows(in cast: Cast) -> Verdicts {
        crew.run {
            let (tour, delegates) = (
                Tour(index: index, coordinators: Set(cast.coordinators), staysPut: false), delegates(in: cast)
            )
            tour.begin(with: .launch(delegates))
            for parent in parents(in: cast) where !delegates.contains(parent) { tour.begin(with: .alone(parent)) }
            return tour.verdicts
        }
    }

    /// A tour of each other screen and view model by itself, for its loops.
    func ofClasses(in cast: Cast) -> [Verdicts] {
        let (coordinators, parents) = (Set(cast.coordinators), Set(crew.run { self.parents(in: cast) }))
        return crew.map(index.files, in: .rehearsing) { file in
            // Which syntax errors a scan reports must not depend on whether a core had time for this.
            prepare(file)
            return screensAndModels(in: file).uniqued().filter { !parents.contains($0) }.map { host in
                let tour = Tour(index: index, coordinators: coordinators, staysPut: true)
                tour.begin(with: .alone(host))
                var verdicts = tour.verdicts
                for loop in verdicts.loops.indices { verdicts.loops[loop].host = host }
                return verdicts
            }
        }.flatMap(\.self)
    }

    private func delegates(in cast: Cast) -> [NamedType] {
        let coordinators = Set(cast.coordinators)
        return cast.launchTypes.filter { $0.declaration?.kind == .class && !coordinators.contains($0) }
    }

    /// Real wiring goes first, so that stand-ins decide only what it did not reach.
    private func parents(in cast: Cast) -> [NamedType] {
        (cast.parentless + cast.coordinators + makers(of: Set(cast.coordinators))).uniqued()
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

    /// Parses the code that the rehearsals of a file's classes begin with.
    func prepare(_ file: SourceFile) {
        for type in screensAndModels(in: file) { _ = index.uncalledMethods(of: type) }
    }

    /// The classes that are made anew for a visit to a screen.
    private func screensAndModels(in file: SourceFile) -> [NamedType] {
        file.words.headings.filter { $0.keyword == .type && !index.uses.isDouble($0.name) }.flatMap {
            index.types(of: (file, $0))
        }
        .filter { type in
            let role = index.role(of: type)
            let makesScreen = index.reach(ofMember: "init", in: type).contains(.screens) && !index.isUIKitView(type)
            return
                (role != .other && role != .view || makesScreen || type.isViewModel
                || index.inherits(type, from: "ObservableObject"))
                && !type.isExternal && type.declaration?.kind == .class
        }
    }
}
