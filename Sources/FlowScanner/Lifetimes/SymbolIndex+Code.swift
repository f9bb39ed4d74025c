extension SymbolIndex {
    /// Whether the code of the type or of a superclass has one of the names.
    func type(_ type: NamedType, mentions names: [String]) -> Bool {
        classChain(of: type).contains { owner in
            let homes = files(of: owner).filter { names.contains(where: $0.words.mentions) }
            return !parts(of: owner, in: homes).flatMap(\.declaration.code).mentionedNames.isDisjoint(with: names)
        }
    }

    /// Whether it inherits from a library's class, whose code may keep and release objects unseen. The first name
    /// after the colon may as well be a protocol, which adds no storage: only an override, a call to `super` or a
    /// generic argument shows a class.
    func hasUnseenSuperclass(_ type: NamedType) -> Bool {
        guard let base = classChain(of: type).last, let declaration = base.declaration, declaration.kind == .class,
            let written = declaration.inherited.first, let file = base.file,
            unaliased(lookUp(written.name, from: nil, in: file)).isExternal,
            !written.simpleName.hasPrefix("NS"), !written.simpleName.hasPrefix("UI")
        else { return false }
        return !written.arguments.isEmpty || declaration.functions.contains { $0.modifiers.contains(.override) }
            || declaration.code.mentionedNames.contains("super")
    }

    /// Less the doubles for tests and previews.
    func types(declaredIn file: SourceFile) -> [NamedType] {
        file.words.headings.filter { $0.keyword == .type && !uses.isDouble($0.name) }.flatMap { types(of: (file, $0)) }
            .filter { !$0.isExternal }.uniqued()
    }
}
