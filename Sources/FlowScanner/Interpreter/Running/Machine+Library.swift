/// Calls on the standard library's values, and on what the app adds to its types.
extension Machine {
    /// On an object from outside, which stands for what it holds.
    static let elementProperties: QuickSet<String> = ["first", "last", "values", "lazy", "element", "wrappedValue"]

    private static let standardLabels: QuickSet<String> = [
        "where", "of", "by", "at", "into", "separator", "contentsOf", "forKey", "while", "upTo", "through", "from",
        "with",
        "after", "before", "keepingCapacity", "fromOffsets",
    ]
    /// No other library is likely to mean anything else by these, so an unknown receiver is taken for a collection.
    private static let plainChanges: QuickSet<String> = [
        "append", "insert", "updateValue", "removeAll", "removeLast", "remove", "removeFirst", "popLast", "removeValue",
        "removeSubrange",
    ]
    private static let mutatingNames: QuickSet<String> = QuickSet(
        SymbolIndex.mutatingNames.union(["appendPathComponent"]))
    private static let transforms: QuickSet<String> = ["map", "flatMap", "compactMap", "mapValues"]
    private static let selections: QuickSet<String> = [
        "filter", "first", "last", "sorted", "reversed", "enumerated", "randomElement", "shuffled", "dropFirst",
        "dropLast", "prefix", "suffix", "forEach", "joined",
    ]
    private static let tests: QuickSet<String> = ["contains", "firstIndex", "lastIndex", "index", "allSatisfy"]

    static func isCollectionMethod(_ name: String) -> Bool {
        transforms.contains(name) || selections.contains(name) || tests.contains(name)
    }

    static func typeName(of data: Atom) -> String { data.typeNames.first ?? "Any" }

    func standardType(of atom: Atom) -> NamedType? { atom.isData ? index.external(Self.typeName(of: atom)) : nil }

    /// The app's own members of that name, in the nearest of the value's types that has any.
    func extensions(named name: String, of data: Atom) -> Members? {
        (data.typeNames + ["Optional"]).firstResult { type in
            guard index.listings[type] != nil else { return nil }
            let members = index.members(named: name, of: index.external(type))
            return members.isEmpty ? nil : members
        }
    }

    /// For a host that knows no better: a call on an optional, or on a collection of which only its elements are known.
    func callOnElements(_ call: Invocation) -> Value? {
        guard Self.isCollectionMethod(call.name) || call.name == "reduce" && call.receivers.isEmpty else { return nil }
        var results: Value = []
        let element = Actual(value: call.receivers.nonEmpty ?? [.unknown])
        func run() {
            for atom in call.arguments.values where [atom].isCallable {
                // The second parameter is the element too, after `enumerated()`, in a dictionary and in a comparison.
                let isPair =
                    [atom].functions.first?.parameterCount == 2 && !call.receivers.tags.contains(where: \.name.isEmpty)
                results.formUnion(self.call([atom], isPair ? [element, element] : [element]))
            }
        }
        guard call.receivers.isEmpty || call.receivers.presence != .yes || !["map", "flatMap"].contains(call.name)
        else {
            run()
            return results
        }
        repeatedly(run)
        if Self.transforms.contains(call.name) {
            return results.contains { $0.plain != nil && $0 != .nothing }
                ? [.unknown] : results.elements.union([.nothing])
        }
        return Self.tests.contains(call.name) || call.receivers.isEmpty
            ? [.unknown] : call.name == "forEach" ? [] : call.receivers
    }

    /// `map` and `flatMap` on data that is known to be an optional, and not a collection of its own.
    func mapOptional(
        _ name: String, _ receivers: Value, written: Expression, at location: Location, _ arguments: [Actual]
    )
        -> Value?
    {
        guard name == "map" || name == "flatMap", let transform = arguments.first?.value,
            receivers.contains(where: \.isData)
        else { return nil }
        if case .marked(.chained, _) = written { return nil }
        let declared = declaredType(of: location)?.reference.isOptional
        let isSequence = receivers.holdsList || written.isText || receivers.contains { $0.plain?.integers != nil }
        guard declared ?? (!isSequence || receivers.contains(.nothing)) else { return nil }
        guard receivers.presence != .yes else { return apply(transform, to: [receivers]) }
        return perhaps { apply(transform, to: [receivers.unwrapped]) }.union([.nothing])
    }

    func sendToCollection(_ name: String, _ receivers: Value, _ arguments: [Actual], at site: CallSite) -> Value? {
        guard let items = receivers.items, !hasOwnMethod(name, receivers) else { return nil }
        if name == "reserveCapacity" { return [] }
        if name == "contains", let sought = arguments.first?.value {
            observer.didCompare(sought, with: receivers.elements)
        }
        var result: Value?
        if Self.hasStandardLabels(arguments) {
            calls.flow.hasFollowedCall = true
            let before = context.hostPart
            // Without a closure nothing runs, so each collection that it may be can answer for itself.
            let answers =
                arguments.containsAtom(where: \.isFunction)
                ? [query(name, of: items, arguments)]
                : receivers.compactMap(\.list).map { query(name, of: $0.items, arguments) }
            if answers.allSatisfy({ $0 != nil }) { result = either(answers.compactMap(\.self)) }
            if name == "first", context.hostPart !== before { result = result?.map(asFoundNow) }
        }
        let whole = receivers.count == 1 ? receivers[0] : .list(List(items))
        return (result ?? sendToExtension(name, whole, arguments, at: site)).map { completing($0, for: receivers) }
    }

    /// What a search has found out goes with the case that it gives.
    private func asFoundNow(_ atom: Atom) -> Atom {
        guard let found = atom.tagged, found.payload.isEmpty, found.type != nil else { return atom }
        return .tagged(Tagged(name: found.name, type: found.type, hostPart: context.hostPart))
    }

    func sendToData(_ name: String, _ receiver: Atom, _ arguments: [Actual], at site: CallSite) -> Value? {
        guard let plain = receiver.plain, plain != .nothing else {
            return sendToExtension(name, receiver, arguments, at: site)
        }
        if ["hasPrefix", "hasSuffix", "contains"].contains(name), let other = arguments.first?.value {
            observer.didCompare(other, with: [receiver])
        }
        if let test = TextTest(method: name), let text = plain.text {
            for other in arguments.first?.value.texts ?? [] { observer.didApply(test, to: text, with: other) }
        }
        if let answer = eachCombination(of: arguments, { plain.call(name, $0) }) { return answer }
        if let own = sendToExtension(name, receiver, arguments, at: site) { return own }
        guard let elements = plain.elements, Self.hasStandardLabels(arguments),
            plain.text == nil || arguments.containsAtom(where: { [$0].isCallable })
                || ["sorted", "enumerated"].contains(name),
            let answer = query(name, of: Items(elements: elements.map(Value.init)), arguments)
        else { return nil }
        let givesText = plain.text != nil && ["filter", "prefix", "drop"].contains(name)
        return givesText ? answer.plain?.list.map { Value(Plain.joined($0)) } ?? Value(.unknownText) : answer
    }

    func read(_ name: String, ofData atom: Atom) -> Value {
        let items = atom.list?.items
        if let answer = atom.plain?.member(name).map(Value.init) ?? items.flatMap({ property(name, of: $0) }) {
            return answer
        }
        if let members = extensions(named: name, of: atom), let field = applicable(members.fields, to: atom),
            let getter = field.declaration.getter
        {
            return invokeIfWanted(field.accessor(getter), on: atom, [])
        }
        if atom == .nothing || name == "wrappedValue" { return [atom] }
        if let answer = atom.plain?.elements.flatMap({ property(name, of: Items(elements: $0.map(Value.init))) }),
            atom.plain?.text == nil
        {
            return answer
        }
        // A library may add a stream of its elements, or the like.
        if let list = atom.list, list.contents.contains(where: { !$0.isData }) {
            return read(name, of: list.contents.filter { !$0.isData }).union([.unknown])
        }
        return atom.plain?.isPartial == true ? [.unknown] : lacking("\(Self.typeName(of: atom)).\(name)")
    }

    func element(of collection: Value, at keys: [Actual]) -> Value {
        if keys.first?.label == "keyPath" { return call(keys[0].value, [Actual(value: collection)]) }
        let known = collection.known
        guard !known.isEmpty else {
            return collection.nonEmpty ?? keys.values.types.flatMap { assume($0) }.nonEmpty ?? [.unknown]
        }
        let result = eachOf(known, isSure: collection.count == 1) { atom in
            if let getter = subscriptAccessor(Function.subscriptGetter, of: atom, keys) {
                return getter.declaration.hasBody ? invokeIfWanted(getter, on: atom, keys) : [.unknown]
            }
            if let text = atom.plain,
                let part = eachCombination(of: keys, { text.textCall(Function.subscriptGetter, $0) })
            {
                return part
            }
            guard let items = atom.list?.items ?? atom.plain?.indexes.map({ Items(elements: $0.map(Value.init)) })
            else {
                if let object = atom.object, let key = keys.first,
                    let known = outside.element(of: object, at: key.value)
                {
                    return known
                }
                return atom.isData ? lacking("a subscript of \(Self.typeName(of: atom))") : [atom, .unknown]
            }
            guard let key = keys.first else { return [.unknown] }
            // A dictionary that is filled with the host's own keys and values answers as the host does.
            if items.kind == .dictionary,
                let pair = items.others.first(where: { $0.part(0).objects.contains(where: outside.isInput) }),
                let item = pair.part(1).objects.first(where: outside.isInput),
                let known = outside.element(of: item, at: key.value)
            {
                return known
            }
            if items.kind == .dictionary, items.others.isEmpty, key.value.objects.contains(where: outside.isInput) {
                let found = items.elements.flatMap { entry in
                    scoped {
                        observer.didCompare(key.value, with: entry.part(0))
                        return entry.part(1).map(asFoundNow)
                    }
                }
                return found.union(keys["default"] ?? [.nothing])
            }
            return (key.value.nonEmpty ?? [.unknown]).gathering { position in
                // One with a label, such as `safe:`, is a library's, and gives `nil` where the usual one traps.
                let found = element(of: items, at: [Actual(value: [position])] + keys.dropFirst())
                if found == nil, key.label == nil, items.isExact { observer.didOverrun(atom) }
                return key.label == nil || position.plain?.number != nil
                    ? found ?? (key.label == nil ? [] : [.nothing]) : (found ?? []).union([.nothing])
            }
        }
        return completing(result, for: collection).nonEmpty ?? [.unknown]
    }

    /// One of the app's own.
    func subscriptAccessor(_ name: String, of atom: Atom, _ arguments: [Actual]) -> Method? {
        guard !atom.isData else {
            let isLabelled = arguments.contains { $0.label != nil && $0.label != "default" }
            return isLabelled || atom.list == nil
                ? extensions(named: name, of: atom).flatMap { choose(from: $0.methods, on: atom, arguments).first }
                : nil
        }
        guard let type = type(of: atom), !type.name.isEmpty,
            atom.object.map({ policy.mayEnter($0, with: arguments, for: Function.subscriptGetter) })
                ?? policy.mayEnter(type, with: arguments, for: Function.subscriptGetter)
        else { return nil }
        if let instance = atom.object { initialize(instance) }
        return choose(from: index.members(named: name, of: type).methods, on: atom, arguments).first
    }

    /// Calls one of the standard library's mutating methods; `nil` where the call is none.
    func change(_ current: Value, at location: Location, by name: String, _ arguments: [Actual]) -> Value? {
        guard Self.mutatingNames.contains(name) || name == "removeObject", !hasOwnMethod(name, current) else {
            return nil
        }
        if name == "toggle" || !current.holdsList && current.contains(where: \.isData) {
            return changeData(current, at: location, by: name, arguments)
        }
        guard
            current.holdsList
                ? Self.hasStandardLabels(arguments) : Self.plainChanges.contains(name) || name == "removeObject"
        else { return nil }
        if let list = current.first(where: { $0.list != nil }), name == "remove", arguments.first?.label == nil,
            list.list?.items.kind == .array, extensions(named: name, of: list) != nil
        {
            return nil
        }
        var given = arguments
        if let first = arguments.first, ["append", "insert", "updateValue"].contains(name),
            let type = declaredType(of: location)
        {
            let isMany = first.label == "contentsOf"
            given[0].value = coerce(first.value, to: isMany ? type.reference : type.reference.element, in: type.frame)
        }
        var items = current.items ?? Items(others: [current.unwrapped.nonEmpty ?? [.unknown]])
        let mutation = change(&items, by: name, given) ?? Mutation(manner: .removeOne, result: [.unknown])
        let news = Value(Items(others: mutation.added))
        let whole =
            current.holdsList
            ? Value(items) + current.filter { !$0.isKnown } : current.union(mutation.manner == .add ? news : [])
        // Removing as many as there are empties it.
        let isEmptied = name == "removeLast" && arguments.first?.written?.expression.lastName == "count"
        var update = Update(isEmptied ? .removeAll : mutation.manner, news: news, leaving: whole)
        update.isHeard = mutation.manner != .add || !mutation.added.isEmpty
        write(update, to: location)
        return mutation.manner == .add && mutation.result == [.unknown] ? [] : mutation.result
    }

    /// `nil` where an argument is no data, or `work` has no answer.
    func eachCombination(of arguments: [Actual], _ work: (Plain.Arguments) -> Plain?) -> Value? {
        var combinations: [Plain.Arguments] = [[]]
        for argument in arguments {
            let alternatives = argument.value.compactMap { [$0].plain }
            guard alternatives.count == argument.value.count,
                (1...Value.mostAlike).contains(alternatives.count * combinations.count)
            else { return nil }
            combinations = combinations.flatMap { earlier in alternatives.map { earlier + [(argument.label, $0)] } }
        }
        let results = combinations.compactMap(work)
        return results.count == combinations.count ? either(results.map(Value.init)) : nil
    }

    private func changeData(_ current: Value, at location: Location, by name: String, _ arguments: [Actual]) -> Value? {
        if let first = current.first(where: \.isData), let own = extensions(named: name, of: first),
            !select(from: own.methods, for: arguments).isEmpty
        {
            return nil
        }
        var results: Value = []
        let whole = current.gathering { atom in
            guard atom != .nothing, let plain = atom.plain else { return atom == .nothing ? [atom] : [atom].spoiled }
            results.formUnion(eachCombination(of: arguments) { plain.changed(by: name, $0)?.result } ?? [.unknown])
            return eachCombination(of: arguments) { plain.changed(by: name, $0)?.value } ?? [.unknown]
        }
        // What toggles a flag that is not known is there to set it, unless it is set from the start.
        let isOpen = name == "toggle" && whole.count + whole.known.count != 2
        let news = isOpen ? [.boolean(whole.known != [.boolean(false)])] : whole
        write(Update(.replace, news: news, leaving: whole), to: location)
        return name.hasPrefix("remove") || name.hasPrefix("pop") ? completing(results, for: current) : []
    }

    private func sendToExtension(_ name: String, _ receiver: Atom, _ arguments: [Actual], at site: CallSite) -> Value? {
        extensions(named: name, of: receiver).flatMap {
            choose(from: $0.methods, on: receiver, arguments, expecting: site.expected).first
        }.map { invokeIfWanted($0, on: receiver, arguments, at: site) }
    }

    private func hasOwnMethod(_ name: String, _ receivers: Value) -> Bool {
        receivers.contains { atom in
            guard let type = type(of: atom), !type.isExternal,
                atom.object.map({ policy.mayEnter($0, with: [], for: nil) }) ?? true
            else { return false }
            return !index.members(named: name, of: type).methods.isEmpty
        }
    }

    private static func hasStandardLabels(_ arguments: [Actual]) -> Bool {
        arguments.first?.label.map(standardLabels.contains) ?? true
    }
}

extension Atom {
    var isType: Bool { if case .type = self { true } else { false } }

    /// Data that is counted or collected, and so seldom the same for two objects.
    var isMeasure: Bool {
        switch self {
        case .number, .data, .list: true
        default: false
        }
    }

    /// Of data: its type, then the protocols whose extensions apply to it.
    var typeNames: [String] {
        switch list?.items.kind {
        case .array:
            [
                "Array", "RangeReplaceableCollection", "MutableCollection", "RandomAccessCollection",
                "BidirectionalCollection", "Collection", "Sequence",
            ]
        case .set: ["Set", "Collection", "Sequence"]
        case .dictionary: ["Dictionary", "Collection", "Sequence"]
        case nil: plain?.typeNames ?? []
        }
    }
}

extension Plain {
    var isPartial: Bool { if case .partialText = self { true } else { false } }

    fileprivate var indexes: [Plain]? { if case .indexPath = self { elements } else { nil } }
}
