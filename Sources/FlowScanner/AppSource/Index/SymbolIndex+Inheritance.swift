extension SymbolIndex {
    /// The type, its superclasses, then its protocols.
    func lineage(of type: NamedType) -> [NamedType] {
        type.remembered(\.lineage) {
            var found = [type]
            var next = 0
            while next < found.count {
                for parent in parents(of: found[next]) where !found.contains(parent) { found.append(parent) }
                next += 1
            }
            let isClass: (NamedType) -> Bool = { $0 === type || ($0.keyword == .type && !$0.isExternal) }
            return found.filter(isClass) + found.filter { !isClass($0) }
        }
    }

    func inherits(_ type: NamedType, from name: String) -> Bool {
        if type.simpleName == name { return true }
        // The headings suffice, unless the type is external and has UIKit's own superclasses.
        return type.isExternal
            ? lineage(of: type).contains { $0.simpleName == name } : possibleAncestors(of: type).contains(name)
    }

    /// Names that headings give as ancestors of `name`, nearest first. It parses nothing, and may say too much.
    func possibleAncestors(of name: String) -> [String] {
        if let known = knownAncestors.withLock({ $0[name] }) { return known }
        let ancestors = closure(from: name) { name in
            let listed = listings[name]?.flatMap(\.heading.following) ?? []
            return listed + (isDeclared(name) ? [] : TypeRole.superclass(ofExternal: name).map { [$0] } ?? [])
        }
        knownAncestors.withLock { $0.insert(ancestors, for: name) }
        return ancestors
    }

    func possibleAncestors(of type: NamedType) -> [String] {
        type.remembered(\.possibleAncestors) {
            // An alias of that name in another type says nothing of this one.
            let listed = listings[type.simpleName] ?? []
            guard type.keyword != .alias, !type.isExternal, listed.contains(where: { $0.heading.keyword == .alias })
            else {
                return possibleAncestors(of: type.simpleName)
            }
            return listed.filter { $0.heading.keyword != .alias }.flatMap(\.heading.following).flatMap {
                [$0] + possibleAncestors(of: $0)
            }.uniqued()
        }
    }

    /// Those of its own name and its ancestors' that the app has not chosen, and that so say what it is.
    func libraryNames(of type: NamedType) -> [String] {
        type.remembered(\.libraryNames) {
            // A class may be named as the library's class that it inherits from.
            let hasNamesake =
                listings[type.simpleName]?.contains { $0.heading.following.contains(type.simpleName) } == true
            return (type.isExternal ? [type.simpleName] : []) + libraryAncestors(among: possibleAncestors(of: type))
                + (hasNamesake ? [type.simpleName] : [])
        }
    }

    /// Going by its heading alone.
    func likelyRole(ofTypeNamed name: String) -> TypeRole {
        TypeRole(externalAncestors: libraryAncestors(among: possibleAncestors(of: name)))
    }

    private func libraryAncestors(among names: [String]) -> [String] { names.filter { !isDeclared($0) } }

    /// The classes, structs and enums that inherit from a type, by their headings.
    func descendants(of type: NamedType) -> [NamedType] {
        type.remembered(\.descendants) {
            var found = [type]
            var next = 0
            while next < found.count {
                let parent = found[next]
                for listing in heirs[parent.simpleName] ?? [] where !uses.isDouble(listing.heading.name) {
                    // Another module may have its own type of that name.
                    if parent.name == parent.simpleName,
                        let meant = topLevel(parent.name, near: listing.file), meant !== parent
                    {
                        continue
                    }
                    found += types(of: listing).filter { !found.contains($0) }
                }
                next += 1
            }
            return found.dropFirst().filter { !$0.isExternal && ($0.keyword == .type || $0.keyword == .enum) }
        }
    }

    /// The types that a value of a protocol may have. One that no code names, such as a mock for tests, is never made.
    func adopters(of type: NamedType) -> [NamedType] {
        let all = descendants(of: type)
        let used = all.filter { uses.isUsed($0.simpleName) }.nonEmpty ?? all
        // Where previews make all but one, those stand in for it.
        let real = used.filter { !uses.isInPreviews($0.simpleName) }
        return real.count == 1 && role(of: real[0]) == .other ? real : used
    }

    func role(of type: NamedType) -> TypeRole {
        guard type !== unknownType else { return .other }
        return type.remembered(\.role) {
            if type.isExternal {
                return TypeRole(external: type.simpleName, isObjectiveC: objectiveCClasses.contains(type.name))
            }
            guard type.keyword == .type else { return .other }
            let likely = TypeRole(externalAncestors: libraryNames(of: type))
            guard likely != .other && likely != .view else { return adoptsLibraryView(type) ? .view : likely }
            // A library's protocol may be named like a controller, but only what a class lists first is its superclass.
            let superclass = classChain(of: type).last?.declaration?.inherited.first?.simpleName
            let ancestors = lineage(of: type).filter(\.isExternal).map(\.simpleName)
            let isController = superclass.map { isDeclared($0) || TypeRole(external: $0) != .other } ?? true
            let role = TypeRole(
                externalAncestors: isController ? ancestors : ancestors.filter { TypeRole(external: $0) == .other })
            return role == .page && !members(named: "pushViewController", of: type).methods.isEmpty
                && classChain(of: type).contains(where: {
                    methods(declaredIn: $0).contains {
                        $0.declaration.name == "pushViewController" && $0.declaration.parameters.count > 1
                            && !$0.declaration.body.mentionedNames.contains("navigationController")
                    }
                })
                ? .stack : role
        }
    }

    private func isDeclared(_ name: String) -> Bool { topLevelListings[name] != nil }

    private func parents(of type: NamedType) -> [NamedType] {
        let inherits: (WordIndex.Heading) -> Bool = { $0.following.contains { $0 != "AnyObject" } }
        let homes = files(of: type, where: inherits).filter { file in
            file !== type.file || type.keyword == .alias || file.words.mentions("Self") && type.keyword == .protocol
                || file.words.headings.contains { $0.name == type.simpleName && inherits($0) }
        }
        let listed = parts(of: type, in: homes).flatMap { part in
            part.declaration.inherited.flatMap(\.members).filter { !$0.name.isEmpty }.map { reference in
                let parent = lookUp(reference.name, from: enclosing(type), in: part.file, inheriting: false)
                return parent === type ? external(reference.simpleName) : unaliased(parent)
            }
        }
        return listed + (type.isExternal ? TypeRole.superclass(ofExternal: type.name).map { [external($0)] } ?? [] : [])
    }

    private func closure(from start: String, next: (String) -> [String]) -> [String] {
        var found = [start]
        var seen: Set<String> = [start]
        var index = 0
        while index < found.count {
            found += next(found[index]).filter { seen.insert($0).inserted }
            index += 1
        }
        return Array(found.dropFirst())
    }

    /// The generic arguments with which a type names one of its ancestors, or whichever has any.
    func inheritedArguments(of type: NamedType, for ancestor: String? = nil) -> [NamedType] {
        for heir in classChain(of: type) {
            guard let file = heir.file,
                let written = heir.declaration?.inherited.first(where: { parent in
                    ancestor.map { $0 == parent.simpleName } ?? !parent.arguments.isEmpty
                })
            else { continue }
            return written.arguments.map { meaning(of: $0.name, from: heir, in: file) }
        }
        return []
    }
}
