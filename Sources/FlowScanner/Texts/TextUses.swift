/// Tells a text for the user from data, such as a key, by whether it is in a string table or is put on a screen.
struct TextUses {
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
        let own = index.classChain(of: owner).flatMap(index.files(of:))
        let isView = index.isUIKitView(owner) || index.role(of: owner) != .other || owner.isExternal
        var (names, seen): ([String], Set<String>) = ([name], [name])
        var isShown = false
        for hop in 0...Self.mostHops where !isShown {
            var next: [String] = []
            isShown = names.contains { name in
                let files = hop == 0 && isView ? index.files(of: owner) + own : index.files(mentioning: name)
                return files.contains { shows(name, in: $0, passingOnAs: &next) }
            }
            names = next.filter { seen.insert($0).inserted }
        }
        owner.memo.withLock { $0.shownTexts[name] = isShown }
        return isShown
    }

    private func shows(_ name: String, in file: SourceFile, passingOnAs next: inout [String]) -> Bool {
        file.facts.types.contains { type in
            let setters = type.properties.flatMap(\.setters).flatMap(\.body)
            let own = type.properties.filter { $0.name == name }.flatMap(\.setters).flatMap(\.body)
            return shows(name, by: type.code + setters, of: type, passingOnAs: &next)
                || shows("newValue", by: own, of: type, passingOnAs: &next)
        }
    }

    private func shows(
        _ name: String, by code: [Expression], of type: TypeDeclaration, passingOnAs next: inout [String]
    ) -> Bool {
        code.containsPart { part in
            switch part {
            case .assign(let target, let value, _) where value.isBased(on: name):
                if let property = target.lastName, Sitting.textProperties.contains(property),
                    target.isOfAnother
                        || !type.properties.contains(where: { $0.name == property }) && type.kind == .extension
                {
                    return true
                }
                next += target.lastName.map { [$0] } ?? []
            case .declare(.bind(let local), _, let value?, _) where value.isBased(on: name): next.append(local)
            case .call(let callee, let arguments, _):
                guard let called = callee.lastName else { return false }
                for (position, argument) in arguments.enumerated() where argument.value.isBased(on: name) {
                    if isLibrarys(called), takesText(called, label: argument.label, at: position) { return true }
                    next += argument.label.map { [$0] } ?? parameterNames(of: called, at: position)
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

    private func parameterNames(of callee: String, at position: Int) -> [String] {
        let functions =
            if let type = index.topLevel(callee, near: nil) {
                index.members(named: "init", of: type).methods.map(\.declaration)
            } else if index.references.declaresFunction(callee) {
                index.files(mentioning: callee).flatMap(\.facts.types).flatMap(\.functions).filter { $0.name == callee }
            } else { [Function]() }
        return functions.compactMap { $0.parameters.dropFirst(position).first }.filter { $0.type?.isText == true }.map(
            \.name)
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
