/// A bar of the app's own making in UIKit: one of its views that a controller ties to its top and gives a title.
enum PinnedBar {
    private static let stepsOfASetUp: Int = 12_000

    /// The controller, or else the view that it loads as its own.
    static func title(of screen: NamedType, _ texts: TextMachine) -> String? {
        let index = texts.index
        let loading = index.members(named: "loadView", of: screen).methods.first?.declaration.body.mentionedNames ?? []
        let held = index.fields(declaredIn: screen).filter { loading.contains($0.declaration.name) }.compactMap(
            typeName)
        let roots = (loading.sorted() + held).filter(\.looksLikeType).compactMap {
            index.topLevel($0, near: screen.file)
        }.filter(index.isUIKitView)
        return ([screen] + roots.prefix(1)).firstResult { title(ofBarIn: $0, texts) }
    }

    private static func typeName(of field: Field) -> String? {
        field.declaration.type?.simpleName ?? field.declaration.initializer?.rootName
    }

    /// Sets the bar up as the screen's code does, and sees which of the texts that this gives it lands in a label.
    private static func title(ofBarIn screen: NamedType, _ texts: TextMachine) -> String? {
        let (index, machine) = (texts.index, texts.machine)
        let chain = index.classChain(of: screen)
        let parts = chain.flatMap { index.parts(of: $0) }
        let fields = chain.flatMap(index.fields(declaredIn:))
        let bar = parts.flatMap { pinned(in: $0.declaration.code) }.firstResult { name in
            fields.first { $0.declaration.name == name && isBar($0, index) }
        }
        guard let bar else { return nil }
        let (owner, sitting) = (machine.makeInstance(of: screen, .assumed), Sitting(texts))
        (texts.sitting, sitting.isSettingUp) = (sitting, true)
        defer { texts.sitting = nil }
        return texts.query(in: bar.file) {
            machine.limits.steps = stepsOfASetUp
            let labels = ViewLabels(texts: texts)
            var offered: Set<String> = []
            for view in machine.read(bar, of: owner).objects { machine.initialize(view) }
            for part in parts {
                let scope = Scope(frame: Frame(of: part, receiver: .object(owner)))
                let initial = part.declaration.properties.filter { $0 === bar.declaration }.compactMap(\.initializer)
                let later = uses(of: bar.declaration.name, in: part.declaration.code)
                for use in later { _ = machine.evaluate(use, in: scope) }
                offered.formUnion(
                    (initial + later).flatMap(values(givenIn:)).compactMap {
                        labels.reading(of: machine.evaluate($0, in: scope)).text
                    })
            }
            let written = sitting.inscriptions.filter {
                ["text", "attributedText"].contains($0.property) && !$0.value.isIdentifier(in: index)
            }.map { (label: $0.view, text: labels.reading(of: $0.value).text) }
            guard let first = written.first(where: { $0.text.map(offered.contains) == true }) else { return nil }
            let rivals = written.filter { $0.label === first.label && $0.text.map(offered.contains) != false }
            return rivals.allSatisfy { $0.text == first.text } ? first.text : nil
        }
    }

    private static func isBar(_ field: Field, _ index: SymbolIndex) -> Bool {
        guard let name = typeName(of: field),
            let type = index.topLevel(name, near: field.file), !type.isExternal
        else { return false }
        return index.isUIKitView(type)
            && !index.libraryNames(of: type).contains {
                $0.hasSuffix(in: ["Button", "Control", "Label", "Field"])
            }
    }

    /// The names of the views whose top is tied to that of the controller's, by an anchor, SnapKit or FlexLayout.
    private static func pinned(in code: [Expression]) -> [String] {
        var (found, items, roots): ([String], [String], Set<String?>) = (
            [], [], ["view", "safeAreaLayoutGuide", "topAnchor"]
        )
        func isTop(_ anchor: Expression?) -> Bool {
            anchor.map {
                roots.contains($0.rootName)
                    && [$0].mentionedNames.isDisjoint(with: ["bottom", "bottomAnchor", "centerY", "centerYAnchor"])
            } ?? false
        }
        func tiesTop(_ part: Expression) -> Bool {
            guard case .call(.member(let sides?, let verb), let arguments, _) = part,
                [sides].mentionedNames.contains("top")
            else { return false }
            return verb == "equalToSuperview" || verb == "equalTo" && isTop(arguments.first?.value)
        }
        for statement in code {
            statement.forEachPart { part in
                switch part {
                case .declare(.bind(let local), _, let guide, _) where isTop(guide): roots.insert(local)
                case .call(.member(.member(let view?, "topAnchor"), "constraint"), let arguments, _)
                where isTop(arguments.first?.value):
                    found += view.rootName.map { [$0] } ?? []
                case .call(.member(.member(let view?, "snp"), _), let arguments, _)
                where arguments.map(\.value).containsPart(where: tiesTop):
                    found += view.rootName.map { [$0] } ?? []
                case .call(.member(_, "addItem"), let arguments, _): items += arguments.compactMap(\.value.rootName)
                default: break
                }
            }
        }
        // The first item may be the container of the others.
        return found + items.prefix(2)
    }

    private static func uses(of name: String, in code: [Expression]) -> [Expression] {
        var found: [Expression] = []
        for statement in code {
            statement.forEachPart { part in
                if part.isCall && part.rootName == name { found.append(part) }
                if case .assign(let target, _, _) = part, target.rootName == name { found.append(part) }
            }
        }
        return found
    }

    private static func values(givenIn use: Expression) -> [Expression] {
        var found: [Expression] = []
        use.forEachPart { part in
            switch part {
            case .assign(_, let value, _): found.append(value)
            case .call(_, let arguments, _): found += arguments.map(\.value)
            default: break
            }
        }
        return found
    }
}

extension Expression {
    /// The name that a chain of members and calls starts from, apart from `self`.
    fileprivate var rootName: String? {
        switch self {
        case .name(let name), .member(.name("self"), let name): name
        case .member(let base, _): base?.rootName
        case .call(let inner, _, _), .marked(_, let inner): inner.rootName
        default: nil
        }
    }
}
