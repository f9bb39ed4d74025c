extension SymbolIndex {
    /// A segue that only code can perform is dead unless some code spells its identifier: as a text, as an enum's case,
    /// as a generated constant or as a class's name.
    func canRun(_ segue: Storyboard.Segue) -> Bool {
        guard segue.isManual, let identifier = segue.identifier else { return true }
        let word = String(identifier.prefix { $0.isLetter || $0.isNumber || $0 == "_" })
        let spellings = [word, word.prefix(1).lowercased() + word.dropFirst()]
        return word.isEmpty
            || spellings.flatMap(files(mentioning:)).contains { file in
                let cases = file.facts.types.flatMap(\.cases)
                let code =
                    file.facts.types.flatMap(\.code) + file.facts.variables.compactMap(\.initializer)
                    + (cases + file.facts.functions).flatMap(\.body)
                return cases.contains { spellings.contains($0.name) }
                    || code.containsPart { part in
                        switch part {
                        case .text(let text): text == identifier
                        case .member(.name(identifier), _): true
                        case .member(_, let name): spellings.contains(name)
                        default: false
                        }
                    }
            }
    }
}
