/// What the modifiers that an app adds to `View` are made of, going by the names in them.
final class OwnModifiers {
    private let index: SymbolIndex
    private var known: QuickTable<String, Set<String>> = QuickTable()
    private var moving: QuickTable<String, Bool> = QuickTable()

    init(_ index: SymbolIndex) { self.index = index }

    /// With those of the app's other modifiers that it applies.
    func words(behind name: String) -> Set<String> {
        if let words = known[name] { return words }
        let direct = directWords(behind: name)
        let words = direct.reduce(direct) { $0.union(directWords(behind: $1)) }
        known.insert(words, for: name)
        return words
    }

    /// Whether its closure is something to do, and no builder of views.
    func takesAction(_ name: String) -> Bool {
        methods(named: name).flatMap(\.declaration.parameters).contains {
            $0.type?.form == .function && ["Void", ""].contains($0.type?.arguments.last?.name ?? "")
        }
            && words(behind: name).isDisjoint(with: [
                "toolbar", "alert", "confirmationDialog", "overlay", "Text", "Image",
            ])
    }

    /// Whether it puts a view on the screen that has a sheet or a link of its own.
    func addsMovingView(_ name: String) -> Bool {
        if let moves = moving[name] { return moves }
        let moves = directWords(behind: name).contains {
            $0.looksLikeType && index.references.reach(ofType: $0).contains(.moves)
                && index.possibleAncestors(of: $0).contains("View")
                && index.topLevel($0, near: nil)?.declaration?.generics.isEmpty == true
        }
        moving.insert(moves, for: name)
        return moves
    }

    private func directWords(behind name: String) -> Set<String> {
        methods(named: name).reduce([]) { $0.union(TitleModifiers.words(behind: $1.declaration, in: $1.file, index)) }
    }

    private func methods(named name: String) -> [Method] {
        index.references.declaresFunction(name) ? index.members(named: name, of: index.external("View")).methods : []
    }
}
