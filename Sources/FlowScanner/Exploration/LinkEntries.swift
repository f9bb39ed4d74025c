/// The ways into the app from outside.
struct LinkEntries: SimulationPart {
    /// The delegates' methods, by the label that tells them apart.
    private static let handlers: [String: [String: LinkPattern.Channel]] = [
        "application": [
            "open": .url, "openURL": .url, "handleOpen": .url, "continue": .activity, "performActionFor": .shortcut,
        ],
        "scene": ["openURLContexts": .url, "continue": .activity],
        "windowScene": ["performActionFor": .shortcut],
        "userNotificationCenter": ["didReceive": .notification],
    ]

    unowned let simulation: Simulation

    func openHandlers(of delegate: Instance) {
        for method in index.methods(declaredIn: delegate.type) {
            keptLinks.note(method, of: delegate)
        }
        for (name, channels) in Self.handlers.sorted(by: { $0.key < $1.key }) {
            for method in index.members(named: name, of: delegate.type).methods where method.declaration.hasBody {
                let parameters = method.declaration.parameters
                guard parameters.count > 1, let channel = channels[parameters[1].label ?? ""] else { continue }
                let takesURL = ["URL", "NSURL"].contains(parameters[1].type?.name)
                open(channel, trigger: method.declaration.triggerName, takesURL: takesURL) { link in
                    let isSet = parameters[1].type?.isCollection == true && context.link?.play != nil
                    let given = isSet ? Value(Items(kind: .set, elements: [link])) : link
                    let arguments = parameters.map {
                        Actual(label: $0.label, value: $0.label == parameters[1].label ? given : [.unknown])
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

    /// Runs `work` as the event in which the system hands something over, and keeps it for real URLs.
    func open(
        _ channel: LinkPattern.Channel, trigger: String, named name: String? = nil, takesURL: Bool = false,
        _ work: @escaping (Value) -> Void
    ) {
        simulation.event(Cause(.event, trigger: trigger), as: .app) {
            let pattern = LinkPattern(channel: channel, isEntry: true)
            context.link =
                name.flatMap { pattern.narrowed(channel == .url ? ["absoluteString"] : [], to: $0) } ?? pattern
            let link = makeLink(of: channel == .url ? index.external("URL") : index.unknownType)
            if name == nil && (channel == .url || channel == .activity) {
                agenda.linkEntries.append(
                    LinkPlayer.Entry(
                        channel: channel, trigger: trigger, holder: takesURL ? nil : link.objects.first, work: work))
            }
            work(link)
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

    func makeLink(of type: NamedType) -> Value {
        let link = machine.makeInstance(of: type, .assumed)
        link.isLink = true
        return [.object(link)]
    }
}
