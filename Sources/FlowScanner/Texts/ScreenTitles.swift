/// The code that gives a title, with the declaration that it is in.
typealias WrittenTitle = (title: Expression, part: Member<TypeDeclaration>)

/// Finds the title that a screen always has.
enum ScreenTitles {
    static func title(of type: NamedType, in index: SymbolIndex) -> String? {
        type.isExternal ? nil : type.remembered(\.title) { title(of: type, TextMachine(index)) }
    }

    private static func title(of type: NamedType, _ texts: TextMachine) -> String? {
        let isView = texts.index.role(of: type) == .view
        let words = isView ? TitleModifiers.names(in: texts.index) : ["title"]
        let files = texts.index.files(of: type).filter { words.contains(where: $0.words.mentions) }
        let written = texts.index.parts(of: type, in: files).flatMap { part in
            (isView ? modifiedTitles(in: part.declaration, by: words) : assignedTitles(in: part.declaration)).map {
                ($0, part)
            }
        }
        return written.isEmpty
            ? texts.index.resources.interface(of: type.simpleName)?.title : text(of: written, in: type, texts)
    }

    /// The one text that these give in any object of the type, whatever it was made with.
    static func text(
        of written: [WrittenTitle], in type: NamedType, _ texts: TextMachine
    ) -> String? {
        let readings = written.map { title, part in
            texts.query(in: part.file) {
                let screen = texts.machine.makeInstance(of: type, .assumed)
                let scope = Scope(frame: Frame(of: part, receiver: .object(screen)))
                let value = texts.machine.evaluate(title, in: scope)
                return ViewLabels(texts: texts).reading(
                    of: value.functions.isEmpty ? value : texts.machine.call(value, [])
                ).text
            }
        }
        return Set(readings).count == 1 ? readings[0] : nil
    }

    /// Whether a controller has a title, fixed or not.
    static func isGiven(to type: NamedType, in index: SymbolIndex) -> Bool {
        index.resources.interface(of: type.simpleName)?.title != nil
            || index.parts(of: type).contains { !assignedTitles(in: $0.declaration).isEmpty }
    }

    /// Whether a controller's only title is what one of its methods is passed.
    static func isPassed(to type: NamedType, in index: SymbolIndex) -> Bool {
        guard !type.isExternal, index.role(of: type) == .page else { return false }
        let parts = index.parts(of: type).map(\.declaration)
        let titles = parts.flatMap(assignedTitles)
        let parameters = parts.flatMap(\.functions).filter { $0.name != "init" }.flatMap(\.parameters).map(\.name)
        return titles.count == 1 && !titles.mentionedNames.isDisjoint(with: parameters)
    }

    static func hasModifier(_ type: NamedType, in index: SymbolIndex) -> Bool {
        type.remembered(\.hasTitleModifier) { findModifier(of: type, in: index) }
    }

    private static func findModifier(of type: NamedType, in index: SymbolIndex) -> Bool {
        let modifiers = TitleModifiers.names(in: index)
        let files = index.files(of: type).filter { modifiers.contains(where: $0.words.mentions) }
        return index.parts(of: type, in: files).contains { !modifiedTitles(in: $0.declaration, by: modifiers).isEmpty }
    }

    /// Not those of the views that it shows.
    private static func modifiedTitles(in declaration: TypeDeclaration, by modifiers: [String]) -> [Expression] {
        func calls(in code: [Expression]) -> [(title: Expression, line: Int)] {
            var found: [(title: Expression, line: Int)] = []
            for statement in code {
                statement.forEachPart { part in
                    guard case .call(let callee, let arguments, let line) = part, let first = arguments.first,
                        modifiers.contains(callee.lastName ?? ""), !isStack(callee)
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
        // A member that only a destination names builds that.
        var mentions: [String: Int] = [:]
        for (code, step) in [(declaration.code, 1), (destinations, -1)] {
            for statement in code {
                statement.forEachPart { if case .name(let name) = $0 { mentions[name, default: 0] += step } }
            }
        }
        destinations +=
            declaration.properties.filter { mentions[$0.name].map { $0 <= 0 } == true }.flatMap {
                $0.getter?.body ?? []
            }
            + declaration.functions.filter { mentions[$0.name].map { $0 <= 0 } == true }.flatMap(\.body)
        let foreign = calls(in: destinations).map(\.line)
        return calls(in: declaration.code).filter { !foreign.contains($0.line) }.map(\.title)
    }

    /// A title that is put on a stack from outside does not show in it.
    private static func isStack(_ modified: Expression) -> Bool {
        switch modified {
        case .member(let base?, _), .call(.member(let base?, _), _, _): return isStack(base)
        case .call(.name(let name), let arguments, _):
            guard ["WithPerceptionTracking", "WithViewStore", "Group"].contains(name),
                case .closure(let builder) = arguments.last?.value
            else { return name == "NavigationStack" || name == "NavigationView" }
            return builder.body.count == 1 && isStack(builder.body[0])
        default: return false
        }
    }

    private static func assignedTitles(in declaration: TypeDeclaration) -> [Expression] {
        var found: [Expression] = []
        for statement in declaration.code {
            statement.forEachPart { part in
                switch part {
                case .assign(.name("title"), let value, _), .assign(.member(.name("self"), "title"), let value, _),
                    .assign(.member(.name("navigationItem"), "title"), let value, _),
                    .assign(.member(.member(.name("self"), "navigationItem"), "title"), let value, _),
                    .assign(.member(.member(.marked(_, .name("parent")), "navigationItem"), "title"), let value, _):
                    found.append(value)
                default: break
                }
            }
        }
        return found
    }
}
