/// How other code begins an object, for one whose beginning no run has seen.
extension SymbolIndex {
    /// The methods that it overrides or shares with others of its kind.
    func sharedMethods(of type: NamedType) -> [Method] {
        let contracts = lineage(of: type).filter { $0.keyword == .protocol && descendants(of: $0).count > 1 }
        return methods(declaredIn: type).filter { method in
            let function = method.declaration
            return function.isOfInstance
                && (function.modifiers.contains(.override)
                    || contracts.contains { !members(named: function.name, of: $0).methods.isEmpty })
        }
    }

    /// The overloads of the one method that begins it. That is one which the code that makes it calls, or else which
    /// others of its kind have too, or else the first that needs no data and that sets a root or has no caller in it.
    func entryMethods(of type: NamedType) -> [Method] { type.remembered(\.entryMethods) { findEntryMethods(of: type) } }

    private func findEntryMethods(of type: NamedType) -> [Method] {
        let leading = classChain(of: type).flatMap(methods(declaredIn:)).map(\.declaration).filter {
            $0.isOfInstance && $0.modifiers.isDisjoint(with: [.private, .exposed])
                && !reach(ofMember: $0.name, in: type).isDisjoint(with: .interface) && !onlyReports($0, in: type)
        }
        guard !leading.isEmpty, leadsFlow(type) else { return [] }
        let called = namesCalledByMakers(of: type)
        let shared = sharedMethods(of: type).map(\.declaration).filter { own in leading.contains { $0 === own } }
        let uncalled = classChain(of: type).flatMap(uncalledMethods).map(\.declaration)
        let entry =
            leading.first { called.contains($0.name) } ?? shared.first(where: needsNoData) ?? shared.first
            ?? leading.first { method in needsNoData(method) && (method.setsRoot || uncalled.contains { $0 === method })
            }
        guard let entry else { return [] }
        let overloads = members(named: entry.name, of: type).methods.filter(\.declaration.isOfInstance)
        return overloads.filter { $0.owner === overloads.first?.owner }
    }

    /// Whether it takes no more than options, and the place to show its screens in.
    private func needsNoData(_ method: Function) -> Bool {
        method.parameters.allSatisfy { parameter in
            parameter.defaultValue != nil
                || parameter.type.map { $0.isOptional || $0.name == "Bool" || TypeRole(external: $0.name) != .other }
                    == true
        }
    }

    /// Whether all that it calls is of objects that it holds weakly, as a child holds its parent.
    private func onlyReports(_ method: Function, in type: NamedType) -> Bool {
        !method.body.containsPart { part in
            guard case .call(let callee, _, _) = part else { return false }
            guard case .member(let base?, _) = callee, let name = base.lastName else { return true }
            return members(named: name, of: type).field?.declaration.modifiers.contains(.weak) != true
        } && reach(ofMember: method.name, in: type).isDisjoint(with: .screens)
    }

    /// Whether it makes screens or a class that shows them, where a model or a service only asks others to.
    private func leadsFlow(_ type: NamedType) -> Bool {
        guard !steers(type) else { return true }
        let names = classChain(of: type).flatMap { parts(of: $0) }.flatMap(\.declaration.code).mentionedNames
        return names.lazy.filter(\.looksLikeType).compactMap { self.topLevel($0, near: type.file) }.contains {
            (self.role(of: $0) != .other || self.steers($0)) && self.makers(of: $0).contains(type)
        }
    }

    private func namesCalledByMakers(of type: NamedType) -> Set<String> {
        var names: Set<String> = []
        for statement in makers(of: type).flatMap({ functions(of: $0, making: type) }).flatMap(\.body) {
            statement.forEachPart { if case .call(.member(_?, let name), _, _) = $0 { names.insert(name) } }
        }
        return names
    }
}

extension Function {
    fileprivate var setsRoot: Bool {
        body.containsPart { part in
            switch part {
            case .assign(let target, _, _): ["rootViewController", "viewControllers"].contains(target.lastName)
            case .call(let callee, _, _): callee.lastName == "setViewControllers"
            default: false
            }
        }
    }

    fileprivate var isOfInstance: Bool { hasBody && name != "init" && name != "deinit" && !modifiers.contains(.static) }
}
