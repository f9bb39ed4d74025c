import FlowGraph

/// What is known of each screen.
struct ScreenFacts {
    let simulation: Simulation
    let files: ScreenFiles

    func of(
        _ instance: Instance, label: String, ownedBy owner: Instance?, parts: [Instance], isHost: Bool,
        at site: SourcePosition
    ) -> CoordinatorFacts.Screen {
        let role: Graph.Screen.Role =
            switch simulation.role(of: instance) {
            case .view: wrapsSystemController(instance.type) ? .system : .page
            case .page: isHost ? .container : .page
            case .alert: .alert
            case .system: .system
            default: .container
            }
        var screen = CoordinatorFacts.Screen(
            label: label, type: instance.screenType.name, role: role, source: site)
        screen.title = ScreenTitles.title(of: instance.screenType, in: simulation.index)
        screen.declaration = instance.screenType.position
        screen.files = files.of([instance.original ?? instance] + parts, as: instance.screenType)
        screen.summary = instance.screenType.declaration?.summary
        let model = viewModel(of: instance)
        screen.viewModel = model?.type.name
        let slots = instance.slots + (model?.slots ?? [])
        screen.closures = slots.filter {
            $0.field.map { !isSupplier($0) } == true
                && $0.value.functions.contains { owner != nil && $0.birth.actor.screen?.isFrame != false }
        }.map(\.name).uniqued()
        if let owner, let channel = slots.first(where: { $0.value.holds(owner) }) {
            screen.reporting =
                channel.field?.declaration.type?.simpleName == owner.type.simpleName
                ? .property : .protocol
        } else if !screen.closures.isEmpty {
            screen.reporting = .closure
        }
        return screen
    }

    /// What the app calls so, or else the only object of the screen's own that can be watched.
    private func viewModel(of screen: Instance) -> Instance? {
        let own = screen.held.objects.filter {
            !$0.type.isExternal && !$0.isShared && Set($0.homes.map(\.type)).count < 3
        }
        if let named = own.first(where: { $0.type.simpleName.contains("ViewModel") }) { return named }
        let watched = own.filter {
            ($0.isModel(in: simulation.index)
                || $0.isOwn && simulation.index.inherits($0.type, from: "ObservableObject"))
                && simulation.role(of: $0) == .other && $0.type.declaration?.kind == .class
                && !$0.isAgent && !$0.isRouter && !simulation.index.isUIKitView($0.type)
        }
        return Set(watched.map(\.type)).count == 1 ? watched.first : nil
    }

    /// A closure that returns something answers a question, and reports nothing.
    private func isSupplier(_ field: Field) -> Bool {
        guard let written = field.declaration.type else { return false }
        let index = simulation.index
        let named =
            written.form == .named
            ? index.unaliased(index.lookUp(written.name, from: field.owner, in: field.file)) : nil
        let type = named?.keyword == .alias ? named?.declaration?.inherited.first : written
        guard type?.form == .function, let result = type?.arguments.last else { return false }
        return result.name != "Void" && !(result.form == .tuple && result.arguments.isEmpty)
    }

    private func wrapsSystemController(_ view: NamedType) -> Bool {
        let index = simulation.index
        guard index.possibleAncestors(of: view).contains("UIViewControllerRepresentable"),
            let maker = index.members(named: "makeUIViewController", of: view).methods.first,
            let made = maker.declaration.result?.name
        else { return false }
        return made != "UIViewController"
            && index.role(of: index.unaliased(index.lookUp(made, from: view, in: maker.file))) == .system
    }
}
