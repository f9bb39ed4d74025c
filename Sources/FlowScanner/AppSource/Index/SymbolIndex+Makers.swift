import FlowSupport

/// Where the source makes a type, whether or not that code ever runs.
extension SymbolIndex {
    /// SwiftUI's calls that are given a view to show, and the controller that hosts one.
    private static let showingCalls: Set<String> = [
        "sheet", "fullScreenCover", "popover", "navigationDestination", "inspector", "NavigationLink",
        "UIHostingController",
    ]

    /// The other types whose code calls its initializer or one of its static methods.
    func makers(of type: NamedType) -> [NamedType] { type.remembered(\.makers) { findMakers(of: type) } }

    private func findMakers(of type: NamedType) -> [NamedType] {
        files(mentioning: type.simpleName).flatMap { file in
            file.facts.types.filter { $0.name != type.name && $0.code.containsPart { $0.makes(type.simpleName) } }
                .filter {
                    $0.inherited.allSatisfy { $0.name != "PreviewProvider" } && !uses.isDouble($0.name.afterLastDot)
                }
                .filter {
                    unaliased(lookUp(type.simpleName, from: lookUp($0.name, from: nil, in: file), in: file)) === type
                        || type.isNested
                }
                .map { lookUp($0.name, from: nil, in: file) }
        }.uniqued()
    }

    /// Whether all code that makes it is in a `switch`, under a case that no code can give.
    func isOnlyForUnsentCases(_ type: NamedType) -> Bool {
        var (all, dead) = (0, 0)
        func count(in code: [Expression]) -> Int {
            code.reduce(into: 0) { count, statement in
                statement.forEachPart { if $0.makes(type.simpleName) { count += 1 } }
            }
        }
        for code in makers(of: type).flatMap({ parts(of: $0) }).map(\.declaration.code) {
            all += count(in: code)
            for statement in code {
                statement.forEachPart { part in
                    guard case .match(_, let cases) = part else { return }
                    for item in cases where count(in: item.body) > 0 && item.patterns.allSatisfy(isUnsent) {
                        dead += count(in: item.body)
                    }
                }
            }
        }
        return all > 0 && dead >= all
    }

    /// The functions and closures of a type that make another.
    func functions(of maker: NamedType, making type: NamedType) -> [Function] {
        var all =
            methods(declaredIn: maker).map(\.declaration) + fields(declaredIn: maker).compactMap(\.declaration.getter)
        for statement in parts(of: maker).flatMap(\.declaration.code) {
            statement.forEachPart { if case .closure(let function) = $0 { all.append(function) } }
        }
        return all.filter { $0.body.containsPart { $0.makes(type.simpleName) } }
    }

    /// Whether the view is what a sheet, a link or a hosting controller is given anywhere in the source.
    func isShownSomewhere(_ view: NamedType) -> Bool {
        files(mentioning: view.simpleName).contains { shownNames(in: $0).contains(view.simpleName) }
    }

    func shownNames(in file: SourceFile) -> Set<String> {
        guard Self.showingCalls.contains(where: file.words.mentions) else { return [] }
        if let known = knownShownNames.withLock({ $0[file.path] }) { return known }
        var names: Set<String> = []
        for declaration in file.facts.types where declaration.inherited.allSatisfy({ $0.name != "PreviewProvider" }) {
            for statement in declaration.code {
                statement.forEachPart { part in
                    guard case .call(let callee, let arguments, _) = part, let name = callee.lastName,
                        Self.showingCalls.contains(name), !callee.isCall
                    else { return }
                    names.formUnion(Self.content(among: arguments, of: name)?.outermostViews ?? [])
                }
            }
        }
        knownShownNames.withLock { $0[file.path] = names }
        return names
    }

    private func isUnsent(_ pattern: Pattern) -> Bool {
        guard case .enumCase(let name, _, _) = pattern else { return false }
        let declarations = files(mentioning: name).flatMap(\.facts.types)
        let enums = declarations.filter { $0.cases.contains { $0.name == name } }
        // Such an enum's cases are made without being named.
        let makesCases = ["CaseIterable", "Codable", "Decodable", "String", "Int"]
        return !enums.isEmpty && !enums.contains { $0.inherited.contains { makesCases.contains($0.name) } }
            && !declarations.contains { $0.code.containsPart { if case .member(_, name) = $0 { true } else { false } } }
    }

    private static func content(among arguments: [Argument], of call: String) -> Expression? {
        guard call == "NavigationLink" else { return arguments.last { $0.label != "onDismiss" }?.value }
        guard !arguments.contains(where: { $0.label == "value" || $0.label == "state" }) else { return nil }
        return (arguments.first { $0.label == "destination" } ?? arguments.first(where: \.isTrailing))?.value
    }
}

extension Expression {
    fileprivate func makes(_ name: String) -> Bool {
        guard case .call(let callee, _, _) = self else { return false }
        if case .member(let base?, _) = callee, !base.isCall, base.lastName == name { return true }
        return !callee.isCall && callee.lastName == name
    }

    /// The names of the views that a builder gives, less their modifiers and the stacks around them.
    fileprivate var outermostViews: [String] {
        switch unmarked {
        case .closure(let function): return function.body.flatMap(\.outermostViews)
        case .choice(let branches): return branches.flatMap(\.body).flatMap(\.outermostViews)
        case .match(_, let cases): return cases.flatMap(\.body).flatMap(\.outermostViews)
        case .result(let value): return value?.outermostViews ?? []
        case .call(.member(let base?, _), _, _) where base.isCall: return base.outermostViews
        case .call(let callee, let arguments, _):
            guard let name = callee.lastName, name.looksLikeType else { return [] }
            let isAround = ["NavigationStack", "NavigationView", "AnyView", "Group"].contains(name)
            return isAround ? arguments.last?.value.outermostViews ?? [] : [name]
        default: return []
        }
    }
}
