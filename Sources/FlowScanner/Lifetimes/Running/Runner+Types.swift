/// What types say of values: names, casts, and stand-ins for what is not known.
extension Runner {
    /// Values of these hold no references.
    private static let plainData: QuickSet<String> = [
        "Bool", "Int", "Int32", "Int64", "UInt", "UInt64", "Double", "Float", "CGFloat", "String", "Date", "Data",
        "URL", "Void", "TimeInterval", "IndexPath", "Error", "Result",
    ]

    func resolve(_ name: String, in frame: Activation) -> NamedType {
        if name == "Self", let type = frame.selfType { return type }
        return frame.generics[name] ?? resolve(name, from: frame.method)
    }

    func resolve<Declaration>(_ name: String, from member: Member<Declaration>) -> NamedType {
        name == "Self"
            ? member.owner ?? index.unknownType
            : index.meaning(of: name, from: member.owner, in: member.file)
    }

    /// Something of that type, of which nothing else is known.
    func standIn<Declaration>(for reference: TypeReference?, from member: Member<Declaration>, marks given: Thing.Marks)
        -> Datum
    {
        guard let reference, !Self.plainData.contains(reference.name) || reference.isCollection else { return .unknown }
        if let layer = reference.layers.first { return .list(Items(kind: layer.kind, isOpen: true)) }
        let marks = reference.isOptional ? given.union(.mayBeAbsent) : given
        switch reference.form {
        case .function: return .thing(make(.opaque, marks: marks.union([.outward, .foreign])))
        case .metatype, .tuple: return .unknown
        case .composition:
            let types = reference.arguments.map { resolve($0.name, from: member) }
            let best = types.first { index.role(of: $0) != .other } ?? types.first { !$0.isExternal }
            return .thing(standIn(of: best ?? index.unknownType, marks: marks))
        case .named:
            let type = resolve(reference.name, from: member)
            if type.keyword == .alias, let file = type.file, let target = type.declaration?.inherited.first,
                target.form != .named
            {
                return standIn(
                    for: target, from: Member(declaration: (), file: file, owner: index.enclosing(type)), marks: marks)
            }
            let endless: Thing.Marks = Tasks.isEndless(type, from: member.file) ? .endless : []
            return type.keyword == .enum ? .unknown : .thing(standIn(of: type, marks: marks.union(endless)))
        }
    }

    func standIn(of declared: NamedType, marks: Thing.Marks) -> Thing {
        guard !declared.isExternal else {
            return make(
                .opaque, declared, marks: Pipelines.vague.contains(declared.name) ? marks.union(.mayEnd) : marks)
        }
        guard !marks.contains(.outward) else { return make(.standIn, declared, marks: marks) }
        let adopters = declared.keyword == .protocol ? index.adopters(of: declared) : []
        let type = adopters.count == 1 && adopters[0].keyword == .type ? adopters[0] : declared
        // A router or a stack may begin to watch for pops as it is made.
        let isTool =
            type.keyword == .type && !coordinatorTypes.contains(type)
            && (index.role(of: type) == .stack || index.inherits(type, from: "UINavigationControllerDelegate"))
        return make(.standIn, type, marks: isTool ? marks.union(.awaitsInit) : marks)
    }

    /// Gives `.name`, and what is not known, the type that the place calls for.
    func coerce<Declaration>(_ value: Datum, to reference: TypeReference?, from member: Member<Declaration>) -> Datum {
        guard let reference else { return value }
        switch value {
        case .unknown: return standIn(for: reference, from: member, marks: .foreign)
        case .thing(let thing)
        where thing.isOpaque && thing.type === index.unknownType && !thing.marks.contains(.holdsOurs):
            if let layer = reference.layers.first { return .list(Items(kind: layer.kind, isOpen: true)) }
            guard reference.form == .named, case let type = resolve(reference.name, from: member), !type.isExternal
            else { return value }
            return view(thing, as: type, isOptional: reference.isOptional)
        case .list(var items) where reference.isCollection && value.hasUntypedTag:
            items.elements = items.elements.map { [kind = items.kind] in
                let element = kind == .dictionary ? $0.part(1) : $0
                let typed = element.isUnknown ? element : coerce(element, to: reference.element, from: member)
                return kind == .dictionary ? Datum(key: $0.part(0), value: typed) : typed
            }
            return .list(items)
        case .list(let items) where reference.layers.first?.kind == .set: return .list(converted(items, to: .set))
        case .tag(var tag) where tag.type == nil && reference.form == .named:
            if let layer = reference.layers.first {
                return tag.name == "init" ? .list(collection(layer.kind, from: tag.payload)) : .unknown
            }
            let type = resolve(reference.name, from: member)
            if tag.name == "init" { return construct(type, tag.payload) }
            let members = index.members(named: tag.name, of: type)
            if let declared = members.enumCase {
                for (position, parameter) in zip(tag.payload.indices, declared.declaration.parameters) {
                    tag.payload[position].value = coerce(
                        tag.payload[position].value, to: parameter.type, from: declared)
                }
                tag.type = type
                return .tag(tag)
            }
            if tag.name == "none" && reference.isOptional { return .nothing }
            if let field = members.field, tag.payload.isEmpty { return readStatic(field, of: type) }
            return members.methods.isEmpty ? value : send(tag.name, to: .type(type), tag.payload)
        default: return value
        }
    }

    func cast(_ value: Datum, to reference: TypeReference, in frame: Activation) -> Datum {
        guard !reference.isCollection, reference.form == .named || reference.form == .composition else { return value }
        let types = reference.members.map { resolve($0.name, in: frame) }
        guard let thing = value.thing else {
            return value.isUnknown
                ? standIn(for: reference, from: frame.method, marks: [.foreign, .mayBeAbsent]) : value
        }
        let fits = types.map { fit(of: thing, to: $0) }
        if fits.contains(false) { return .nothing }
        guard fits.contains(nil), !thing.isMade, let type = types.first, !type.isExternal else { return value }
        return view(thing, as: type, isOptional: true)
    }

    /// Whether it is of that type; `nil` where it may be.
    func fit(of thing: Thing, to type: NamedType) -> Bool? {
        if index.inherits(thing.type, from: type.simpleName) || ["Any", "AnyObject"].contains(type.name) {
            return true
        }
        if thing.isMade, type.name == "UIViewController" { return screens.isController(thing) }
        // An external name may be a generic parameter, or an ancestor that only the library states.
        let isSettled = type.isExternal ? index.role(of: type) != .other : type.keyword != .alias
        return thing.isMade && isSettled ? false : nil
    }

    /// What a storyboard made becomes a real screen once its class is known. Anything else becomes a stand-in.
    private func view(_ thing: Thing, as type: NamedType, isOptional: Bool) -> Datum {
        let key = "as " + type.name
        if let known = thing[key] { return known }
        guard type.keyword != .enum else { return .unknown }
        let marks = thing.marks.intersection([.foreign, .outward]).union(isOptional ? .mayBeAbsent : [])
        let typed = screens.instantiate(thing, as: type) ?? standIn(of: type, marks: marks)
        memory.set(key, of: thing, to: .thing(typed), typed.isMade ? .weak : .strong)
        return .thing(typed)
    }
}
