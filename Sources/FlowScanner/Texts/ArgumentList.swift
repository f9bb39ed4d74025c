/// The arguments of one call, with what was called.
struct ArgumentList {
    private static let keysChecked: Int = 8
    private static let titleLabels: [String] = ["title", "verbatim", "text", "label", "titleKey", "withTitle"]
    private static let actionLabels: Set<String?> = [
        nil, "perform", "action", "handler", "primaryAction", "actionHandler", "onTap",
    ]
    private static let imageNameLabels: Set<String?> = [
        "systemName", "systemImage", "named", "resource", "systemSymbol",
    ]
    private static let imageTypes: Set<String?> = ["UIImage", "Image", "ImageResource"]

    let arguments: [Actual]
    private let owner: NamedType?
    private let name: String
    private var object: Instance?

    init(_ arguments: [Actual], of name: String = "init", in owner: NamedType? = nil) {
        (self.arguments, self.name, self.owner) = (arguments, name, owner)
    }

    init(_ object: Instance) {
        self.init(object.arguments, in: object.type)
        self.object = object
    }

    init(_ tagged: Tagged) { self.init(tagged.payload, of: tagged.name, in: tagged.type) }

    init(_ call: Invocation) {
        self.init(call.arguments, of: call.name, in: call.objects.first?.type ?? call.receivers.types.first)
    }

    /// A model that a whole screen is made with has that screen's title, and no control's.
    var isOfScreensModel: Bool {
        object.map { model in model.homes.contains { $0.arguments.contains { $0.value.contains(.object(model)) } } }
            ?? false
    }

    /// Those that may be what the user reads, in their order. Where the app declares the parameters, their types tell.
    /// A library's have only their labels to go by.
    func possibleTitles(in index: SymbolIndex) -> [Actual] { titles(in: index) { _, _, _ in true } }

    /// Of those, the ones that are known to be for the user. Any other may be a secret, which no output may repeat.
    func titles(in index: SymbolIndex, reading value: (Actual) -> Value = \.value) -> [Actual] {
        titles(in: index) { argument, parameter, owner in
            parameter.type.map { $0.isText && $0.simpleName != "String" } == true
                || TextUses(index: index).isForUser(value(argument), in: parameter.name, of: owner)
        }
    }

    private func titles(in index: SymbolIndex, where isForUser: (Actual, Parameter, NamedType) -> Bool) -> [Actual] {
        guard let owner, let parameters = parameters(in: index) else {
            let exact = Self.titleLabels.firstResult { label in arguments.first { $0.label == label } }
            return (exact ?? arguments.first { $0.label?.namesTitle == true }).map { [$0] } ?? []
        }
        return zip(arguments, parameters).filter { argument, parameter in
            let isText = parameter.type?.isText == true || !argument.value.holdsList && !argument.value.texts.isEmpty
            return isText
                ? !argument.value.isIdentifier(in: index) && isForUser(argument, parameter, owner)
                : isKey(argument, of: parameter.type, in: index)
        }.map(\.0)
    }

    /// The one that is the name of a symbol or an asset.
    func imageName(in index: SymbolIndex) -> Actual? {
        if owner?.libraryName == "Image", let bare = arguments.first(where: { $0.label == nil }) { return bare }
        guard let parameters = parameters(in: index) else {
            return arguments.first { Self.imageNameLabels.contains($0.label) }
        }
        guard Self.imageTypes.contains(owner?.simpleName) else { return nil }
        return zip(arguments, parameters).first { $1.type?.isText == true }?.0
    }

    /// Those that the app declares as images.
    func images(in index: SymbolIndex) -> [Actual] {
        zip(arguments, parameters(in: index) ?? []).filter { Self.imageTypes.contains($1.type?.simpleName) }.map(\.0)
    }

    func mayHaveTitle(in index: SymbolIndex) -> Bool { !possibleTitles(in: index).isEmpty }

    /// Whether it needs no other text beside its title.
    func hasClearTitle(in index: SymbolIndex) -> Bool {
        let required = parameters(in: index)?.count { $0.type?.isText == true && $0.type?.isOptional == false } ?? 0
        return min(required, possibleTitles(in: index).count) < 2
    }

    /// Whether the closure at that position is what a tap runs, as against a completion or a builder.
    func isAction(at position: Int, in index: SymbolIndex) -> Bool {
        guard let types = parameters(in: index)?.map(\.type) else {
            return Self.actionLabels.contains(arguments[position].label)
        }
        return position
            == arguments.indices.first { candidate in
                let result = types[candidate].flatMap { $0.form == .function ? $0.arguments.last : nil }
                return !arguments[candidate].value.functions.isEmpty && result?.isVoid ?? true
            }
    }

    /// Whether the argument is one of several alike, such as an alert's buttons, so that the title beside it is not its own.
    func isAmongSeveral(at position: Int, in index: SymbolIndex) -> Bool {
        guard let types = parameters(in: index)?.map(\.type) else {
            return arguments[position].label?.words.contains { $0.hasPrefix("button") || $0 == "actions" } == true
        }
        guard let own = types[position] else { return false }
        return own.isCollection || types.count { $0?.name == own.name } > 1
    }

    func isDeclared(in index: SymbolIndex) -> Bool { parameters(in: index) != nil }

    /// A case of an enum that lists the keys of a string table.
    private func isKey(_ argument: Actual, of type: TypeReference?, in index: SymbolIndex) -> Bool {
        guard argument.value.count == 1, argument.value[0].tagged?.payload.isEmpty == true, let type,
            let file = owner?.file,
            let keys = index.meaning(of: type.name, from: owner, in: file).declaration,
            keys.inherited.first?.name == "String", keys.cases.count > Self.keysChecked
        else { return false }
        return keys.cases.prefix(Self.keysChecked).allSatisfy {
            index.resources.text(forSymbol: [$0.name], near: file) != nil
        }
    }

    /// The app's methods, initializers or enum case that the call may mean.
    func declarations(in index: SymbolIndex) -> [Function] {
        guard let owner, !owner.isExternal || index.listings[owner.name] != nil else { return [] }
        let members = index.members(named: name, of: owner)
        return (members.enumCase.map { [$0] } ?? members.methods).map(\.declaration).filter {
            $0.parameters.fit(arguments)
        }
    }

    /// One for each argument; `nil` where the app does not declare what is called.
    private func parameters(in index: SymbolIndex) -> [Parameter]? {
        guard let owner, !arguments.isEmpty else { return nil }
        if let parameters = declarations(in: index).first?.parameters {
            return parameters.positions(for: arguments)?.map { parameters[$0] }
        }
        guard name == "init", owner.declaration?.kind == .struct else { return nil }
        return arguments.map { $0.label ?? "" }.map {
            Parameter(label: $0, name: $0, type: index.members(named: $0, of: owner).field?.declaration.type)
        }
    }
}

extension String {
    /// Whether a library's name for an argument, a property or a setter says that it is a view's main text.
    var namesTitle: Bool {
        guard contains("itle") || contains("ext"), case let words = words, let last = words.last else { return false }
        return ["title", "text"].contains(last)
            && !words.contains { ["sub", "detail", "secondary", "accessibility", "error"].contains($0) }
    }
}

extension TypeReference {
    private static let texts: Set<String> = Set(
        Localization.styledTexts + [
            "String", "StaticString", "LocalizedStringKey", "LocalizedStringResource", "Text", "TextState",
        ])

    var isText: Bool { form == .named && !isCollection && Self.texts.contains(simpleName) }

    fileprivate var isVoid: Bool { name == "Void" || form == .tuple && arguments.isEmpty || name.isEmpty }
}

extension [Atom] {
    /// A word such as `gear` or `row_3`, which no string table has, names a symbol or a thing, and is not for reading.
    func isIdentifier(in index: SymbolIndex) -> Bool {
        !isEmpty
            && allSatisfy { atom in
                guard case .text(let text) = atom else { return atom == .nothing }
                return text.isEmpty
                    || text.utf8.first?.isASCIILowercase == true && !text.contains(" ")
                        && index.resources.text(forKey: text, table: nil, near: nil) == nil
            }
    }
}
