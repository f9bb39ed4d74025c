/// Finds the title that a screen always has.
enum ScreenTitles {
    static let modifiers: [String] = ["navigationTitle", "navigationBarTitle"]

    static func title(of type: NamedType, in index: SymbolIndex) -> String? {
        type.isExternal ? nil : type.remembered(\.title) { title(of: type, TextMachine(index)) }
    }

    private static func title(of type: NamedType, _ texts: TextMachine) -> String? {

        let isView = texts.index.role(of: type) == .view
        let words = isView ? modifiers : ["title"]
        let files = texts.index.files(of: type).filter { words.contains(where: $0.words.mentions) }
        var readings: [ViewLabels.Reading] = []
        for part in texts.index.parts(of: type, in: files) {
            for written in isView
                ? modifiedTitles(in: part.declaration) : assignedTitles(in: part.declaration)
            {
                readings.append(
                    texts.query {
                        // Any object of the type must have it, whatever it was made with.
                        let screen = texts.machine.makeInstance(of: type, .assumed)
                        let scope = Scope(frame: Frame(of: part, receiver: .object(screen)))
                        return ViewLabels(texts: texts).reading(of: texts.machine.evaluate(written, in: scope))
                    })
            }
        }
        guard let first = readings.first else { return texts.index.resources.interface(of: type.simpleName)?.title }
        return readings.allSatisfy { $0 == first } ? first.text : nil
    }

    /// Whether a controller has a title, fixed or not.
    static func isGiven(to type: NamedType, in index: SymbolIndex) -> Bool {
        index.resources.interface(of: type.simpleName)?.title != nil
            || index.parts(of: type).contains { !assignedTitles(in: $0.declaration).isEmpty }
    }

    static func hasModifier(_ type: NamedType, in index: SymbolIndex) -> Bool {
        type.remembered(\.hasTitleModifier) { findModifier(of: type, in: index) }
    }

    private static func findModifier(of type: NamedType, in index: SymbolIndex) -> Bool {
        let files = index.files(of: type).filter { modifiers.contains(where: $0.words.mentions) }
        return index.parts(of: type, in: files).contains { !modifiedTitles(in: $0.declaration).isEmpty }
    }

    /// Not those of the views that it shows.
    private static func modifiedTitles(in declaration: TypeDeclaration) -> [Expression] {
        func calls(in code: [Expression]) -> [(title: Expression, line: Int)] {
            var found: [(title: Expression, line: Int)] = []
            for statement in code {
                statement.forEachPart { part in
                    guard case .call(let callee, let arguments, let line) = part, let first = arguments.first,
                        modifiers.contains(callee.lastName ?? "")
                    else { return }
                    found.append((first.value, line))
                }
            }
            return found
        }
        var destinations: [Expression] = []
        for statement in declaration.code {
            statement.forEachPart { part in
                guard case .call(let callee, let arguments, _) = part,
                    SwiftUIPresentations.vocabulary.moves.contains(callee.lastName ?? "")
                else { return }
                destinations += arguments.map(\.value)
            }
        }
        let foreign = calls(in: destinations).map(\.line)
        return calls(in: declaration.code).filter { !foreign.contains($0.line) }.map(\.title)
    }

    private static func assignedTitles(in declaration: TypeDeclaration) -> [Expression] {
        var found: [Expression] = []
        for statement in declaration.code {
            statement.forEachPart { part in
                switch part {
                case .assign(.name("title"), let value, _), .assign(.member(.name("self"), "title"), let value, _),
                    .assign(.member(.name("navigationItem"), "title"), let value, _),
                    .assign(.member(.member(.name("self"), "navigationItem"), "title"), let value, _):
                    found.append(value)
                default: break
                }
            }
        }
        return found
    }
}
