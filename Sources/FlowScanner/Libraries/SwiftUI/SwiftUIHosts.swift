/// Finds the views that are written to frame a SwiftUI coordinator's screens, where it has no body of its own.
enum SwiftUIHosts {
    private static let framingNames: Set<String> = [
        "NavigationStack", "NavigationView", "NavigationSplitView", "TabView", "navigationDestination",
    ]

    /// Each with the property in which it keeps the coordinator, the likeliest first.
    static func of(_ coordinator: NamedType, on stage: Stage) -> [(
        type: NamedType, field: Field, isLikely: Bool
    )] {
        let index = stage.index
        guard stage.isSubjectObservable else { return [] }

        for held in index.lineage(of: coordinator) where !held.isExternal {
            let ranked: [(type: NamedType, field: Field, rank: Int)] = views(mentioning: held, index).compactMap {
                type in
                let fields = index.fields(declaredIn: type).filter { $0.declaration.getter == nil }
                guard !stage.isCoordinator(type),
                    let field = fields.first(where: { holds($0, of: type, held, coordinator, index) }),
                    let rank = rank(of: type, holding: field, index)
                else { return nil }
                return (type, field, rank)
            }
            if !ranked.isEmpty { return ranked.sorted { $0.rank < $1.rank }.map { ($0.type, $0.field, $0.rank < 2) } }
        }
        return []
    }

    private static func views(mentioning held: NamedType, _ index: SymbolIndex) -> [NamedType] {
        index.files(mentioning: held.simpleName)
            .flatMap { file in
                file.words.headings.filter { $0.keyword == .type && !$0.following.isEmpty }.flatMap {
                    index.types(of: (file, $0))
                }
            }.filter { index.role(of: $0) == .view }
    }

    private static func holds(
        _ field: Field, of view: NamedType, _ held: NamedType, _ coordinator: NamedType, _ index: SymbolIndex
    ) -> Bool {
        var name = field.declaration.evidentTypeName
        if case .member(let base?, "self") = field.declaration.wrapper("Environment")?.first?.value {
            name = base.lastName
        }
        if let generic = view.declaration?.generics.first(where: { $0.name == name }) {
            name = generic.type?.members.first?.simpleName
        }
        return name == held.simpleName
            && (held !== coordinator || index.lookUp(held.simpleName, from: view, in: field.file) === held
                || held.name != held.simpleName)
    }

    /// `nil` for a screen that merely talks to the coordinator.
    private static func rank(of view: NamedType, holding field: Field, _ index: SymbolIndex) -> Int? {
        let code =
            index.fields(declaredIn: view).flatMap { $0.declaration.getter?.body ?? [] }
            + index.methods(declaredIn: view).flatMap { $0.declaration.body }
        let names = code.mentionedNames
        let isOwner = field.declaration.initializer != nil || field.declaration.wrapper("StateObject") != nil
        let frames = !names.isDisjoint(with: framingNames)
        if view.simpleName.contains("Coordinator") || frames && names.contains("$" + field.declaration.name) {
            return isOwner ? 0 : 1
        }
        if isOwner { return 2 }
        return view.simpleName.words.contains { ["root", "flow", "content"].contains($0) } || frames ? 3 : nil
    }
}
