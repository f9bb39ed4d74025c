/// The ways into the app from outside, and what its code asks of them.
struct Links: SimulationPart {
    /// The delegates' methods, by the label that tells them apart.
    private static let handlers: [String: [String: LinkPattern.Channel]] = [
        "application": [
            "open": .url, "openURL": .url, "handleOpen": .url, "continue": .activity, "performActionFor": .shortcut,
        ],
        "scene": ["openURLContexts": .url, "continue": .activity],
        "windowScene": ["performActionFor": .shortcut],
        "userNotificationCenter": ["didReceive": .notification],
    ]
    /// The members that still stand for the link as a whole, or for its form.
    private static let wholeMembers: Set<String> = [
        "", "url", "webpageURL", "userInfo", "pathComponents", "path", "host", "absoluteString", "type", "notification",
        "request", "content", "relativePath", "removingPercentEncoding", "replacingOccurrences()", "lowercased()",
        "trimmingCharacters()", "components()", "split()", "dropFirst()",
    ]

    unowned let simulation: Simulation

    func openHandlers(of delegate: Instance) {
        for (name, channels) in Self.handlers.sorted(by: { $0.key < $1.key }) {
            for method in index.members(named: name, of: delegate.type).methods where method.declaration.hasBody {
                let parameters = method.declaration.parameters
                guard parameters.count > 1, let channel = channels[parameters[1].label ?? ""] else { continue }
                open(channel, trigger: method.declaration.triggerName) { link in
                    let arguments = parameters.map {
                        Actual(label: $0.label, value: $0.label == parameters[1].label ? link : [.unknown])
                    }
                    _ = machine.invoke(method, on: .object(delegate), arguments)
                }
                explorer.settle()
            }
        }
    }

    /// Siri, Shortcuts, a control or a widget's button performs an App Intent. It goes by its title.
    func performIntents() {
        for type in index.intents {
            guard let perform = index.members(named: "perform", of: type).methods.first(where: \.declaration.hasBody)
            else { continue }
            let written = index.members(named: "title", of: type).field?.declaration
            let title = index.parts(of: type).first.flatMap { part in
                (written?.initializer ?? written?.getter?.body.first).flatMap {
                    ScreenTitles.text(of: [($0, part)], in: type, TextMachine(index))
                }
            }
            open(.intent, trigger: "perform", named: title ?? type.simpleName) { _ in
                let intent = machine.makeInstance(of: type, .assumed)
                intent.isFollowed = true
                _ = machine.invoke(perform, on: .object(intent), nil)
            }
            explorer.settle()
        }
    }

    /// Runs `work` as the event in which the system hands something over.
    func open(_ channel: LinkPattern.Channel, trigger: String, named name: String? = nil, _ work: (Value) -> Void) {
        simulation.event(Cause(.event, trigger: trigger), as: .app) {
            let pattern = LinkPattern(channel: channel, isEntry: true)
            context.link =
                name.flatMap { pattern.narrowed(channel == .url ? ["absoluteString"] : [], to: $0) } ?? pattern
            work(makeLink(of: channel == .url ? index.external("URL") : index.unknownType))
        }
    }

    /// For an agent's method that takes a URL. Only its caller can say whether that is a link into the app.
    func arguments(for method: Method) -> [Actual]? {
        let parameters = method.declaration.parameters
        let channels: [String: LinkPattern.Channel] = [
            "URL": .url, "NSUserActivity": .activity, "UIApplicationShortcutItem": .shortcut,
        ]
        guard let given = parameters.first(where: { channels[$0.type?.name ?? ""] != nil }),
            let channel = channels[given.type?.name ?? ""]
        else { return nil }
        context.link = LinkPattern(channel: channel, isEntry: false)
        return parameters.map {
            Actual(label: $0.label, value: $0.name == given.name ? makeLink(of: index.unknownType) : [.unknown])
        }
    }

    /// Whether the value is the link, or a case that carries it.
    @inline(__always)
    func carriesLink(_ value: @autoclosure () -> Value) -> Bool {
        context.link != nil
            && value().carriedObjects.contains {
                $0.isOfLink && ($0.partName?.first == "[" || Self.wholeMembers.contains($0.partName ?? ""))
                    || $0.isRouteOfLink
            }
    }

    /// With its type, so that what the app adds to `URL` applies to it.
    func url(_ name: String, of holder: Instance) -> Value? {
        guard name == "url" || name == "webpageURL", context.link != nil, holder.isOfLink else { return nil }
        return machine.part(name, of: holder, type: index.external("URL"))
    }

    /// A part of the link's path by its position, or of its query by its name.
    func element(of collection: Instance, at key: Value) -> Value? {
        guard collection.isOfLink, key.count == 1, let plain = key[0].plain else { return nil }
        if let position = plain.number { return machine.part("[\(position)", of: collection) + [.unknown] }
        let isQuery = collection.wholes.contains {
            $0.partName?.words.contains { $0.hasPrefix("query") || $0.hasPrefix("param") } == true
        }
        return plain.text.flatMap { isQuery ? machine.part("?\($0)", of: collection) + [.unknown] : nil }
    }

    /// Answers a search of the link's query for a name, and notes a regex that the link is matched against.
    func respond(to call: Invocation) -> Value? {
        guard let link = context.link else { return nil }
        // A library that resolves a link hands its closure what that stands for.
        if let given = call.first.objects.first(where: \.isOfLink), !call.closures.isEmpty,
            !Machine.isCollectionMethod(call.name)
        {
            machine.runClosures(in: call.arguments, with: machine.part("", of: given))
            return [.unknown]
        }
        if let regex = call.objects.first(where: { ["Regex", "NSRegularExpression"].contains($0.type.name) }),
            let pattern = regex.arguments.first.flatMap({ simulation.texts(of: $0).first }),
            let part = call.first.objects.first(where: \.isOfLink)
        {
            context.link = link.narrowed(part.linkMembers, to: LinkPattern.literal(ofRegex: pattern)) ?? link
            return [.unknown]
        }
        guard let part = call.objects.first(where: \.isOfLink) else { return nil }
        let isRegex = call.arguments["options"]?.tags.contains { $0.name == "regularExpression" } == true
        let regex = isRegex ? call.first : call.first.objects.first { $0.type.name == "Regex" }?.arguments.values
        if let pattern = regex?.texts.first {
            context.link = link.narrowed(part.linkMembers, to: LinkPattern.literal(ofRegex: pattern)) ?? link
            return [.unknown]
        }
        guard ["first", "filter"].contains(call.name), part.linkMembers.contains("queryItems"),
            case .closure(let test, let scope) = call.closures.first?.target,
            case .operation(.equal, let sides) = test.body.first,
            let name = sides.first(where: { $0.lastName != "name" }).flatMap({
                machine.evaluate($0, in: scope).texts.first
            })
        else { return nil }
        if link.shapes.allSatisfy({ $0.length == $0.query.count && $0.query[name] == nil }) {
            context.link = link.narrowed(["?\(name)"], to: ":\(name)")
        }
        return machine.part("?\(name)", of: part) + [.unknown]
    }

    /// Whether the type's file takes URLs apart.
    func isParser(_ type: NamedType) -> Bool {
        ["pathComponents", "lastPathComponent", "host"].contains { type.file?.words.mentions($0) == true }
    }

    func noteComparison(of subject: Value, with literals: Value) {
        guard let link = context.link, let part = subject.objects.first(where: \.isOfLink) else { return }
        let members = part.linkMembers
        let addresses = literals.compactMap { $0.plain?.member("absoluteString")?.text }
        let isItemName = members.isSuperset(of: ["queryItems", "name"]) && link.length == 0
        let narrowed =
            literals.texts.compactMap {
                isItemName ? link.narrowed(["?\($0)"], to: ":\($0)") : link.narrowed(members, to: $0)
            }
            + addresses.compactMap { link.narrowed(["absoluteString"], to: $0) }
        context.link = LinkPattern.either(narrowed) ?? link
    }

    /// What a parser knew as it made a value holds wherever that value's code runs.
    func noteCall(on receiver: Atom) {
        guard let link = context.link else { return }
        if let tagged = receiver.tagged { return noteMatch(of: [receiver], asCase: tagged.name) }
        guard let object = receiver.object, object.birth.event == context.event, let parsed = object.birth.link,
            parsed.length > link.length, role(of: object) == .other
        else { return }
        context.link = parsed
    }

    func noteMatch(of value: Value, asCase name: String) {
        guard context.link != nil || context.cause.origin == .unknown else { return }
        context.link =
            LinkPattern.either(value.tags.compactMap(link(parsedInto:))).map { parsed in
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

    /// A closure that is registered beside a URL pattern runs when such a link is opened.
    func noteRegistration(_ arguments: [Actual]) {
        guard arguments.count > 1, case .text(let pattern) = arguments[0].value.first, context.link == nil,
            let closure = arguments.last?.value.functions.first, let scheme = pattern.split(separator: ":").first,
            pattern.dropFirst(scheme.count).hasPrefix("://"), !pattern.contains("@"),
            !scheme.hasPrefix("http") && !scheme.hasPrefix("ws")
                || index.resources.linkDomains.contains(where: { pattern.split(separator: "/").contains($0[...]) }),
            agenda.begin(.callback(closure.source, name: pattern, trigger: nil, sender: nil, captures: .none))
        else { return }
        closure.hasRun = true
        agenda.replays.append {
            open(.url, trigger: "openURL", named: pattern) { link in
                context.position = closure.birth.position
                let made = machine.call(closure, [Actual(value: link)]).filter { $0.object?.isCreated == true }
                placer.place(made, Manner(.push, isHint: true))
            }
        }
    }

    /// A conversion of a part of the link is still that part, and an enum with raw values may be any of its cases.
    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? {
        guard let link = context.link, let part = arguments.first?.value.objects.first(where: \.isOfLink) else {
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

    private func makeLink(of type: NamedType) -> Value {
        let link = machine.makeInstance(of: type, .assumed)
        link.isLink = true
        return [.object(link)]
    }
}

extension Instance {
    var isOfLink: Bool { wholes.contains { $0.isLink } }
    /// A struct that was made with a case as a link was handled.
    fileprivate var isRouteOfLink: Bool { birth.link != nil && Atom.object(self).carriesRoute }
    fileprivate var linkMembers: Set<String> {
        Set(wholes.compactMap { $0.partName.map { String($0.prefix { $0 != "(" }) } })
    }
}
