import FlowSupport

/// The modifiers that give a SwiftUI view its title: Apple's, and the app's own that pass a text on to those.
enum TitleModifiers {
    static let apples: [String] = ["navigationTitle", "navigationBarTitle"]
    /// A toolbar's item in the principal place stands where the title does, and so does a bar in place of the system's.
    private static let signs: [String] = apples + ["principal", "navigationBarBackButtonHidden", "navigationBarHidden"]

    static func names(in index: SymbolIndex) -> [String] {
        index.external("View").remembered(\.titleModifiers) { apples + own(in: index) }
    }

    private static func own(in index: SymbolIndex) -> [String] {
        let view = index.external("View")
        let files = index.files(of: view).filter { (signs + ["modifier"]).contains(where: $0.words.mentions) }
        let passing = index.parts(of: view, in: files).flatMap { part in
            part.declaration.functions.filter { function in
                function.parameters.first.map { isText($0) && function.body.mentionedNames.contains($0.name) } ?? false
            }.map { (name: $0.name, words: words(behind: $0, in: part.file, index)) }
        }
        let direct = passing.filter { !$0.words.isDisjoint(with: signs) }.map(\.name)
        return passing.filter { !$0.words.isDisjoint(with: signs + direct) }.map(\.name).filter { !apples.contains($0) }
            .uniqued()
    }

    /// The names in a modifier's code, and in that of the `ViewModifier` that it applies.
    static func words(behind function: Function, in file: SourceFile, _ index: SymbolIndex) -> Set<String> {
        let names = function.body.mentionedNames
        let modifiers = names.filter { $0.looksLikeType && index.possibleAncestors(of: $0).contains("ViewModifier") }
        return names.union(
            modifiers.compactMap { index.topLevel($0, near: file)?.declaration }.flatMap(\.code).mentionedNames)
    }

    private static func isText(_ parameter: Parameter) -> Bool {
        ["String", "LocalizedStringKey", "LocalizedStringResource", "Text"].contains(parameter.type?.name)
    }
}
