/// Tells a text for the user from data, such as a key, by whether it is in a string table or is put on a screen.
struct TextUses {
    private typealias Part = Member<TypeDeclaration>

    /// A name that the text goes by, and the code in which it does.
    private struct Trail {
        let name: String
        let parts: [Part]
    }

    /// Where code hands the text on. Finding the trails behind one takes long, and many places have the same.
    private enum Passing: Hashable {
        case property(String, of: NamedType)
        case propertyOfAView(String)
        /// `type` is the one that the callee names, if any.
        case argument(of: String, label: String?, position: Int, type: NamedType?)
    }

    /// The next names of the text.
    private struct Hop {
        var locals: [Trail] = []
        var passings: Set<Passing> = []
    }

    /// How often it may be passed on under another name.
    private static let mostHops: Int = 2
    private static let setters: Set<String> = Set(
        Localization.styledTexts + ["setTitle", "setAttributedTitle", "navigationTitle", "accessibilityLabel"])

    let index: SymbolIndex

    /// For the value of a parameter or a property of that type.
    func isForUser(_ value: Value, in name: String, of owner: NamedType) -> Bool {
        value.texts.nonEmpty?.allSatisfy(index.resources.hasText) == true || isShown(name, of: owner)
    }

    private func isShown(_ name: String, of owner: NamedType) -> Bool {
        if let known = owner.memo.withLock({ $0.shownTexts[name] }) { return known }
        var (hop, isShown) = (Hop(passings: [.property(name, of: owner)]), false)
        for _ in 0...Self.mostHops where !isShown {
            let followed = (hop.locals + hop.passings.flatMap(trails(behind:))).uniqued {
                [$0.name] + $0.parts.prefix(1).map { "\($0.file.path):\($0.declaration.line)" } + ["\($0.parts.count)"]
            }
            hop = Hop()
            isShown = followed.contains { trail in trail.parts.contains { shows(trail.name, in: $0, passingOnAs: &hop) }
            }
        }
        owner.memo.withLock { $0.shownTexts[name] = isShown }
        return isShown
    }

    private func trails(behind passing: Passing) -> [Trail] {
        switch passing {
        case .property(let name, let owner): [trail(of: name, in: owner)]
        case .propertyOfAView(let name): viewTrails(ofProperty: name)
        case .argument(let callee, let label, let position, let type):
            trails(into: callee, label: label, at: position, of: type)
        }
    }

    /// A view shows its own texts, and any code may show a model's.
    private func trail(of name: String, in owner: NamedType) -> Trail {
        let own = ([owner] + index.classChain(of: owner)).uniqued().flatMap { index.parts(of: $0) }
        return Trail(name: name, parts: isView(owner) ? own : own + parts(mentioning: name))
    }

    private func isView(_ type: NamedType) -> Bool {
        index.isUIKitView(type) || index.role(of: type) != .other || SymbolIndex.namesUIKitView(type.name)
    }

    private func parts(mentioning name: String, where isWanted: (TypeDeclaration) -> Bool = { _ in true }) -> [Part] {
        index.files(mentioning: name).flatMap { file in
            file.facts.types.filter(isWanted).map {
                Part(declaration: $0, file: file, owner: index.lookUp($0.name, from: nil, in: file))
            }
        }
    }

    private func shows(_ name: String, in part: Part, passingOnAs next: inout Hop) -> Bool {
        let properties = part.declaration.properties
        let all = part.declaration.code + properties.flatMap(\.setters).flatMap(\.body)
        let setters = properties.filter { $0.name == name }.flatMap(\.setters).flatMap(\.body)
        return shows(name, by: all, in: part, passingOnAs: &next)
            || shows("newValue", by: setters, in: part, passingOnAs: &next)
    }

    private func shows(_ name: String, by code: [Expression], in part: Part, passingOnAs next: inout Hop) -> Bool {
        code.containsPart { statement in
            switch statement {
            case .assign(let target, let value, _) where value.isBased(on: name):
                guard let property = target.lastName, let owner = part.owner else { return false }
                if Sitting.textProperties.contains(property), target.isOfAnother || owner.isExternal { return true }
                next.passings.insert(target.isOfAnother ? .propertyOfAView(property) : .property(property, of: owner))
            case .declare(.bind(let local), _, let value?, _) where value.isBased(on: name):
                next.locals.append(Trail(name: local, parts: [part]))
            case .call(let callee, let arguments, _):
                guard let called = callee.lastName else { return false }
                for (position, argument) in arguments.enumerated() where argument.value.isBased(on: name) {
                    if isLibrarys(called), takesText(called, label: argument.label, at: position) { return true }
                    let type = index.topLevel(called, near: part.file)
                    next.passings.insert(.argument(of: called, label: argument.label, position: position, type: type))
                }
            default: break
            }
            return false
        }
    }

    private func isLibrarys(_ callee: String) -> Bool {
        index.topLevelListings[callee] == nil || ViewLabels.titled.contains(callee)
    }

    private func takesText(_ callee: String, label: String?, at position: Int) -> Bool {
        position == 0 && (ViewLabels.titled.contains(callee) || Self.setters.contains(callee)) && label != "systemImage"
            || label?.namesTitle == true && (callee == "init" || !index.references.declaresFunction(callee))
    }

    private func viewTrails(ofProperty name: String) -> [Trail] {
        parts(mentioning: name) { $0.properties.contains { $0.name == name } }.compactMap(\.owner)
            .filter(isView).map {
                trail(of: name, in: $0)
            }
    }

    /// Into a type's initializer, or into a view's method.
    private func trails(into callee: String, label: String?, at position: Int, of type: NamedType?) -> [Trail] {
        func parameter(of function: Function) -> String? {
            let given =
                label == nil
                ? function.parameters.dropFirst(position).first : function.parameters.first { $0.label == label }
            return given.flatMap { $0.label == label ? $0.name : nil }
        }
        if let type {
            let names = index.members(named: "init", of: type).methods.map(\.declaration).compactMap(parameter)
            return (names.nonEmpty ?? label.map { [$0] } ?? []).map { trail(of: $0, in: type) }
        }
        guard index.references.declaresFunction(callee) else { return [] }
        return parts(mentioning: callee) { $0.functions.contains { $0.name == callee } }.flatMap { part -> [Trail] in
            let names = part.declaration.functions.filter { $0.name == callee }.compactMap(parameter)
            return part.owner.map(isView) == true ? names.map { Trail(name: $0, parts: [part]) } : []
        }
    }
}

extension Expression {
    /// Whether it is that variable or property, maybe with a default, or as a method of it changes it.
    fileprivate func isBased(on name: String) -> Bool {
        switch unmarked {
        case .name(let own): own == name
        case .member(let base?, let own): own == name || base.isBased(on: name)
        case .call(.member(let base?, _), _, _) where base.isBased(on: name): true
        case .call(_, let arguments, _):
            arguments.count == 1 && arguments[0].label == nil && arguments[0].value.isBased(on: name)
        case .operation(.orElse, let operands): operands.contains { $0.isBased(on: name) }
        default: false
        }
    }

    /// A member of something other than `self`.
    fileprivate var isOfAnother: Bool {
        switch self {
        case .member(.name("self")?, _), .name: false
        default: true
        }
    }
}
