/// What the app's code asks of a link, and so finds out about its form.
struct Links: SimulationPart {
    /// The members that still stand for the link as a whole, or for its form.
    private static let wholeMembers: Set<String> = [
        "", "url", "webpageURL", "userInfo", "pathComponents", "path", "host", "absoluteString", "type", "notification",
        "request", "content", "relativePath", "removingPercentEncoding", "replacingOccurrences()", "lowercased()",
        "trimmingCharacters()", "components()", "split()", "dropFirst()",
    ]

    unowned let simulation: Simulation

    /// Whether the value is the link, or a case that carries it.
    @inline(__always)
    func carriesLink(_ value: @autoclosure () -> Value) -> Bool {
        context.link != nil && isOfLink(value())
    }

    private func isOfLink(_ value: Value) -> Bool {
        value.carriedObjects.contains {
            $0.isOfLink && ($0.partName?.first == "[" || Self.wholeMembers.contains($0.partName ?? ""))
                || $0.isRouteOfLink
        } || context.link?.play.map { isTaken(value, from: $0.url.text.lowercased()) } == true
    }

    /// Real texts do not say where they come from, so any that is in the URL counts.
    private func isTaken(_ value: Value, from url: String, depth: Int = 3) -> Bool {
        depth > 0
            && value.contains { atom in
                switch atom {
                case .data(.url), .data(.components), .data(.queryItem): true
                case .text(let text): !text.isEmpty && (SampleURL.hasHole(text) || url.contains(text.lowercased()))
                case .list(let list): isTaken(list.contents, from: url, depth: depth - 1)
                case .tagged(let tagged): isTaken(tagged.payload.values, from: url, depth: depth - 1)
                case .object(let object):
                    object.birth.event == context.event && object.type.declaration?.kind == .struct
                        && isTaken(object.arguments.values, from: url, depth: depth - 1)
                default: false
                }
            }
    }

    /// What is known so far of a link that is no real URL.
    private var openLink: LinkPattern? { context.link.flatMap { $0.play == nil ? $0 : nil } }

    /// The URL has its type, so that what the app adds to `URL` applies to it.
    func url(_ name: String, of holder: Instance) -> Value? {
        guard let link = context.link, holder.isOfLink else { return nil }
        let isURL = name == "url" || name == "webpageURL"
        guard let url = link.play?.url.url else {
            if isURL { agenda.linksWithURLs.formUnion(holder.wholes.filter(\.isLink)) }
            return isURL ? machine.part(name, of: holder, type: index.external("URL")) : nil
        }
        guard !isURL else { return Value(.url(url)) }
        return name == "activityType" ? [.text("NSUserActivityTypeBrowsingWeb")] : nil
    }

    /// Whether a failable initializer is to say at once if it accepts a real URL.
    func isParsed(into instance: Instance) -> Bool {
        carriesRealURL(instance.arguments.values) && role(of: instance) == .other
    }

    /// Code that is handed one takes a single path, so it may run to its end.
    @inline(__always)
    func carriesRealURL(_ value: @autoclosure () -> Value) -> Bool { agenda.linkRun != nil && carriesLink(value()) }

    /// A part of the link's path by its position, or of its query by its name.
    func element(of collection: Instance, at key: Value) -> Value? {
        guard collection.isOfLink, key.count == 1, let plain = key[0].plain else { return nil }
        if let position = plain.number { return machine.part("[\(position)", of: collection) + [.unknown] }
        let isQuery = collection.wholes.contains {
            $0.partName?.words.contains { $0.hasPrefix("query") || $0.hasPrefix("param") } == true
        }
        return plain.text.flatMap { isQuery ? machine.part("?\($0)", of: collection) + [.unknown] : nil }
    }

    /// Answers a search of the link's query for a name, and a regex that the link is matched against.
    func respond(to call: Invocation) -> Value? {
        guard let link = context.link else { return nil }
        // A library that resolves a link hands its closure what that stands for.
        if let given = call.first.objects.first(where: \.isOfLink), !call.closures.isEmpty,
            !Machine.isCollectionMethod(call.name)
        {
            machine.runClosures(in: call.arguments, with: machine.part("", of: given))
            return [.unknown]
        }
        if let answer = LinkRegexes(simulation: simulation).respond(to: call) { return answer }
        guard link.play == nil, let part = call.objects.first(where: \.isOfLink),
            ["first", "filter"].contains(call.name), part.linkMembers.contains("queryItems"),
            case .closure(let test, let scope) = call.closures.first?.target,
            case .operation(.equal, let sides) = test.body.first,
            let name = sides.first(where: { $0.lastName != "name" }).flatMap({
                machine.evaluate($0, in: scope).texts.first
            })
        else { return nil }
        noteQuery(name)
        return machine.part("?\(name)", of: part) + [.unknown]
    }

    /// A helper may have looked the item up, and what it found out has ended with it.
    func noteUnwrapping(of value: Value) {
        guard context.link != nil, let item = value.objects.first(where: \.isOfLink) else { return }
        if let name = item.linkMembers.first(where: { $0.first == "?" }) { noteQuery(String(name.dropFirst())) }
    }

    /// The query is a link's form only where nothing else is known of it.
    private func noteQuery(_ name: String) {
        guard let link = openLink, link.shapes.allSatisfy({ $0.length == $0.query.count && $0.query[name] == nil })
        else { return }
        context.link = link.narrowed(["?\(name)"], to: ":\(name)")
    }

    /// The code after `if host != "shop" { return }` runs for that host.
    func noteExit(_ statement: Expression, in scope: Scope) {
        guard openLink != nil, case .choice(let branches) = statement, branches.count == 1,
            branches[0].conditions.count == 1, case .operation(.notEqual, let sides) = branches[0].conditions[0].value,
            sides.count == 2
        else { return }
        switch branches[0].body.last {
        case .result, .raise:
            noteComparison(of: machine.evaluate(sides[0], in: scope), with: machine.evaluate(sides[1], in: scope))
        default: break
        }
    }

    /// Of several handlers, each is used for the links that its one test accepts.
    func noteTest(by handler: Instance) {
        guard let link = context.link, link.length > 0, role(of: handler) == .other,
            index.methods(declaredIn: handler.type).count(where: { $0.declaration.result?.name == "Bool" }) == 1
        else { return }
        agenda.acceptedLinks[handler] = (context.event, link)
    }

    /// Whether the type's file takes URLs apart.
    func isParser(_ type: NamedType) -> Bool {
        ["pathComponents", "lastPathComponent", "host"].contains { type.file?.words.mentions($0) == true }
    }

    func noteComparison(of subject: Value, with literals: Value) {
        guard let link = openLink else { return }
        if literals.count == 1, let name = literals[0].tagged?.name, subject.tags.first?.type?.keyword == .enum {
            noteMatch(of: subject, asCase: name)
        }
        guard let part = subject.objects.first(where: \.isOfLink) else { return }
        let members = part.linkMembers
        // A list of texts is the parts of one path.
        let path = literals.count == 1 ? literals[0].list?.items.elements.flatMap(\.texts).nonEmpty : nil
        let addresses = literals.compactMap { $0.plain?.member("absoluteString")?.text }
        let isItemName = members.isSuperset(of: ["queryItems", "name"]) && link.length == 0
        let narrowed =
            (path.map { [$0.joined(separator: "/")] } ?? literals.texts).compactMap {
                isItemName ? link.narrowed(["?\($0)"], to: ":\($0)") : link.narrowed(members, to: $0)
            }
            + addresses.compactMap { link.narrowed(["absoluteString"], to: $0) }
        context.link = LinkPattern.either(narrowed) ?? link
    }

    /// What a parser knew as it made a value holds wherever that value's code runs.
    func noteCall(on receiver: Atom) {
        guard let link = openLink else { return }
        if let tagged = receiver.tagged { return noteMatch(of: [receiver], asCase: tagged.name) }
        if link.length == 0, let accepted = receiver.object.flatMap({ agenda.acceptedLinks[$0] }),
            accepted.event == context.event
        {
            context.link = accepted.link
        }
        guard let object = receiver.object, object.birth.event == context.event, let parsed = object.birth.link,
            parsed.length > link.length, role(of: object) == .other
        else { return }
        context.link = parsed
    }

    func noteMatch(of value: Value, asCase name: String) {
        guard context.link.map({ $0.play == nil }) ?? (context.cause.origin == .unknown) else { return }
        context.link =
            LinkPattern.either(value.tags.filter { $0.name.isSpelled(name) }.compactMap(link(parsedInto:))).map {
                parsed in
                guard let known = context.link else { return parsed }
                var better =
                    parsed.length > 0 && (parsed.length >= known.length || known.shapes.count > 1) ? parsed : known
                better.route = known.route ?? parsed.route
                return better
            } ?? context.link
        if let type = value.tags.first?.type, index.inherits(type, from: "CaseIterable"),
            let cases = type.declaration?.cases,
            let word = type.rawValue(ofCase: name).text
        {
            context.link = context.link?.choosing(word, among: cases.compactMap { type.rawValue(ofCase: $0.name).text })
        }
    }

    /// What was known of the link as the case was made.
    func link(parsedInto tagged: Tagged) -> LinkPattern? {
        guard var link = tagged.circumstances.link else { return nil }
        let isWrapper = carriesLink(tagged.payload.values) || tagged.type?.keyword != .enum
        if !isWrapper { link.route = link.route ?? tagged.name }
        link.parameter = link.parameter ?? Self.parameter(among: tagged.payload)
        return link
    }

    /// A conversion of a part of the link is still that part, and an enum with raw values may be any of its cases.
    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard context.link?.play == nil else { return constructFromRealURL(type, arguments) }
        guard let link = openLink, let part = arguments.first?.value.objects.first(where: \.isOfLink) else {
            return nil
        }
        if type.isExternal {
            return ["URLComponents", "NSURLComponents", "URL", "String", "Int", "UUID"].contains(type.name)
                ? [
                    .object(
                        type.name.contains("URL") ? machine.makeInstance(of: type, .part(of: part, name: "")) : part),
                    .nothing,
                ] : nil
        }
        guard type.keyword == .enum, arguments[0].label == "rawValue",
            index.members(named: "init", of: type).methods.allSatisfy({
                $0.declaration.parameters.first?.label != "rawValue"
            })
        else { return nil }
        return (type.declaration?.cases ?? []).map { item in
            let narrowed = link.narrowed(part.linkMembers, to: type.rawValue(ofCase: item.name).text ?? item.name)
            return .tagged(
                Tagged(
                    name: item.name, type: type, hostPart: Circumstances.Shared(Circumstances(link: narrowed ?? link))))
        } + [.nothing]
    }

    private func constructFromRealURL(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        if type.keyword == .enum, arguments.first?.label == "rawValue" {
            let words = (type.declaration?.cases ?? []).compactMap { type.rawValue(ofCase: $0.name).text }
            for text in arguments[0].value.texts {
                for word in words { linkPlayer.noteTest(.whole, of: text, against: word) }
            }
        }
        // These are classes, but a link is only read from them.
        guard type.name == "NSURLComponents" || type.name == "NSURL", carriesLink(arguments.values) else { return nil }
        return machine.constructStandard(index.external(String(type.name.dropFirst(2))), arguments)
    }

    /// The name of the first argument that is taken from the link's path.
    static func parameter(among arguments: [Actual], depth: Int = 3) -> String? {
        guard depth > 0 else { return nil }
        for argument in arguments {
            let objects = argument.value.objects
            if objects.contains(where: {
                $0.isOfLink && !$0.linkMembers.isDisjoint(with: ["lastPathComponent", "pathComponents"])
            }) {
                let variable: String? = if case .name(let name) = argument.written?.expression { name } else { nil }
                return argument.label ?? variable ?? "id"
            }
            let inner = objects.filter(\.isCreated).flatMap(\.arguments) + argument.value.tags.flatMap(\.payload)
            if let found = parameter(among: inner, depth: depth - 1) { return found }
        }
        return nil
    }
}

extension Instance {
    var isOfLink: Bool { wholes.contains { $0.isLink } }
    /// A struct that was made with a case as a link was handled.
    fileprivate var isRouteOfLink: Bool { birth.link != nil && Atom.object(self).carriesRoute }
    var linkMembers: Set<String> {
        Set(wholes.compactMap { $0.partName.map { String($0.prefix { $0 != "(" }) } })
    }
}
