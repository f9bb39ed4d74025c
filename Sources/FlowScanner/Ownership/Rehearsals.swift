import FlowSupport

/// Decides what is rehearsed, and runs the rehearsals side by side.
struct Rehearsals {
    let index: SymbolIndex
    let survey: Survey
    let options: ScanOptions

    var verdicts: Verdicts {
        let (index, coordinators) = (index, Set(survey.coordinators.map(\.type)))
        // Real wiring goes first, so that stand-ins decide only what it did not reach.
        let parents = (survey.parentless + survey.coordinators.map(\.type) + makers(of: coordinators)).uniqued()
        let delegates = survey.launchTypes.filter { $0.declaration?.kind == .class && !coordinators.contains($0) }
        let main = [Opening.launch(delegates)] + parents.filter { !delegates.contains($0) }.map(Opening.alone)
        let others = screensAndModels.filter { !parents.contains($0) }.map { [Opening.alone($0)] }
        let all = options.map(Array(([main] + others).enumerated()), in: .rehearsing) { position, openings in
            let tour = Tour(index: index, coordinators: coordinators, staysPut: position > 0)
            openings.forEach(tour.begin)
            var verdicts = tour.verdicts
            if position > 0, case .alone(let host) = openings.first {
                for loop in verdicts.loops.indices { verdicts.loops[loop].host = host }
            }
            return verdicts
        }
        var verdicts = all.first ?? Verdicts()
        verdicts.loops = all.flatMap(\.loops)
        verdicts.dismissible = Set(all.flatMap(\.dismissible))
        return verdicts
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
        }.filter { !$0.isExternal && $0.keyword == .type && !$0.name.isTestDouble }
    }

    /// The classes that are made anew for a visit to a screen.
    private var screensAndModels: [NamedType] {
        index.files.flatMap { file in
            file.words.headings.filter { $0.keyword == .type && !$0.name.isTestDouble }.flatMap {
                index.types(of: (file, $0))
            }
        }.uniqued().filter { type in
            let role = index.role(of: type)
            return
                (role != .other && role != .view || type.isViewModel || index.inherits(type, from: "ObservableObject"))
                && !type.isExternal && type.declaration?.kind == .class
        }
    }
}
