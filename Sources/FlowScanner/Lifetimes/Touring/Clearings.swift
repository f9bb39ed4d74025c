import FlowSupport

/// Looks for code that undoes a reference. `deinit` does not count, since an object on a loop never gets there.
final class Clearings: Sendable {
    private let index: SymbolIndex
    /// For each declaration, its assignments and its calls, by the property that they are made on.
    private let changes: Locked<[ObjectIdentifier: [String: [Expression]]]> = Locked([:])

    init(index: SymbolIndex) { self.index = index }

    /// Whether its holder's code, or the file that wrote it, ever takes it out again.
    func isCleared(_ link: Link) -> Bool {
        let name = link.cell.name
        if link.from.isVariable { return isAssignedNil(name, in: link.cell.place?.file) }
        if [ScreenTree.Cell.children, "subviews"].contains(name) {
            let call = name == "subviews" ? "removeFromSuperview" : "removeFromParent"
            return link.cell.place.map { $0.file.words.mentions(call) } == true
                || link.to.type.file?.words.mentions(call) == true
        }
        let isFixed = link.cell.field?.declaration.modifiers.contains(.constant) == true
        if !isFixed, link.cell.field?.declaration.type?.isOptional == true, isBound(name) { return true }
        let neighbours = [link.cell.place?.file, link.to.type.file, link.to.origin?.file].compactMap(\.self).uniqued(
            by: \.path)
        let declarations =
            self.declarations(of: link.from.type) + neighbours.filter { $0.words.mentions(name) }.flatMap(\.facts.types)
        let property = link.cell.field?.declaration.name ?? name
        return clears(link, in: declarations.flatMap { changes(in: $0)[property] ?? [] })
            || !isFixed && isClearedFromBeside(property, of: link.from.type)
    }

    /// As in `router.view?.window = nil`, in a file of the holder's folder.
    private func isClearedFromBeside(_ name: String, of holder: NamedType) -> Bool {
        let files = index.files(mentioning: name).filter { $0.folders == holder.file?.folders }
        return files.flatMap(\.facts.types).flatMap { changes(in: $0)[name] ?? [] }.contains {
            guard case .assign(let target, .nothing, _) = $0, case .member(let base?, _) = target.unmarked else {
                return false
            }
            return base.lastName != "self"
        }
    }

    private func changes(in declaration: TypeDeclaration) -> [String: [Expression]] {
        if let known = changes.withLock({ $0[ObjectIdentifier(declaration)] }) { return known }
        var found: [String: [Expression]] = [:]
        for statement in Self.code(of: declaration) {
            statement.forEachPart { part in
                switch part {
                case .assign(let target, _, _), .call(.member(let target?, _), _, _):
                    if let name = target.propertyName { found[name, default: []].append(part) }
                default: break
                }
            }
        }
        changes.withLock { $0[ObjectIdentifier(declaration)] = found }
        return found
    }

    /// Whether its holder takes it out by itself, and not only when it is told which one.
    func isClearedUnasked(_ link: Link) -> Bool {
        guard let owner = link.cell.field?.owner else { return false }
        let asked = index.uncalledMethods(of: owner).map(\.declaration).filter {
            !$0.isCalledBySystem && $0.parameters.contains { !["Int", "Bool"].contains($0.type?.name) }
        }
        let others = index.methods(declaredIn: owner).map(\.declaration).filter { function in
            function.name != "init" && function.name != "deinit" && !asked.contains { $0 === function }
        }
        return clears(link, in: others.flatMap(\.body))
    }

    private func clears(_ link: Link, in code: [Expression]) -> Bool {
        let name = link.cell.field?.declaration.name ?? link.cell.name
        let isFixed = link.cell.field?.declaration.modifiers.contains(.constant) == true
        let isSubscription = link.cell.value.things.contains {
            $0[Pipelines.keptCell] != nil || $0[Pipelines.bagCell] != nil
        }
        return code.containsPart { part in
            switch part {
            case .assign(let target, let value, let line) where target.propertyName == name && !isFixed:
                if case .nothing = value { return true }
                if value.isEmptyCollection { return true }
                if case .member(nil, _) = value { return true }
                if case .call(.member(let base?, "filter"), _, _) = value, base.propertyName == name { return true }
                return isSubscription && line != link.cell.place?.line
                    && value.lastName.map { $0.looksLikeType || $0 == "init" } == true
            case .call(.member(let base?, let call), _, _) where base.propertyName == name:
                return call.hasPrefix("remove") && link.cell.value.items != nil
                    || call.hasPrefix("pop") && link.cell.value.items != nil
                    || isSubscription && ["cancel", "dispose", "forEach", "invalidate"].contains(call)
            default: return false
            }
        }
    }

    func type(_ type: NamedType, calls name: String) -> Bool {
        declarations(of: type).flatMap(Self.code).containsPart { part in
            guard case .call(let callee, let arguments, _) = part, callee.lastName == name else { return false }
            // `removeObserver(self)` leaves a block where it is.
            return arguments.first?.value.lastName != "self"
        }
    }

    /// SwiftUI clears what an alert or a sheet is bound to, as in `item: $model.alert`.
    private func isBound(_ name: String) -> Bool {
        let views = index.files(mentioning: name).filter { $0.words.mentions("item") && $0.words.mentions("View") }
        return views.lazy.flatMap(\.facts.types).contains { declaration in
            declaration.code.containsPart { part in
                guard case .call(_, let arguments, _) = part, let item = arguments.first, item.label == "item" else {
                    return false
                }
                return item.value.lastName == name || item.value.lastName == "$" + name
            }
        }
    }

    private func isAssignedNil(_ name: String, in file: SourceFile?) -> Bool {
        (file?.facts.types ?? []).flatMap(Self.code).containsPart {
            if case .assign(.name(name), .nothing, _) = $0 { true } else { false }
        }
    }

    private func declarations(of type: NamedType) -> [TypeDeclaration] {
        index.lineage(of: type).filter { !$0.isExternal }.flatMap { index.parts(of: $0) }.map(\.declaration)
    }

    private static func code(of declaration: TypeDeclaration) -> [Expression] {
        let accessors = declaration.properties.flatMap { $0.setters + [$0.getter].compactMap(\.self) }
        var callbacks: [Expression] = []
        for statement in declaration.functions.filter({ $0.name == "init" }).flatMap(\.body) {
            statement.forEachPart { if case .closure = $0 { callbacks.append($0) } }
        }
        return (declaration.functions.filter { $0.name != "deinit" && $0.name != "init" } + accessors).flatMap(\.body)
            + declaration.properties.compactMap(\.initializer) + callbacks
    }
}

extension Expression {
    /// The last name, also in `name[key]`.
    fileprivate var propertyName: String? {
        if case .element(let base, _) = unmarked { base.lastName } else { lastName }
    }
}
