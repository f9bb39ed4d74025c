import FlowGraph

/// Screens that show screens, with no coordinator in between.
extension Simulation {
    /// Whether the content ends up as a screen. An embedded controller does not, nor does a view that is only hosted.
    func appears(_ placement: Placement, depth: Int = 0) -> Bool {
        guard !isCoordinated(placement) else { return true }
        guard placement.manner.kind != .embed || isOtherCoordinator(placement.content) else { return false }
        guard let frame = placement.container, frame.isCreated, !frame.birth.actor.isCoordinator,
            !frame.homes.contains(frame)
        else { return true }
        return depth < 6 && record.placements(of: frame).contains { appears($0, depth: depth + 1) }
    }

    /// Explores what a screen has shown, as a screen or as a part of the one that shows it.
    func admit(_ placement: Placement) {
        let content = placement.content
        guard appears(placement) else {
            guard let host = placement.context.cause.screen.flatMap({ home(of: $0) }), content.homes.isEmpty else {
                return
            }
            return explore(part: content, of: host)
        }
        // The environment carries a SwiftUI coordinator to every view below it.
        let mayReachSubject = content.isWired || role(of: content) == .view && isSubjectObservable
        let reportsBack = content.held.contains { atom in
            if case .function = atom {
                true
            } else {
                atom.object.map { !$0.homes.isEmpty && $0.homes != [content] } ?? false
            }
        }
        if isOfApp || mayReachSubject || reportsBack || content.homes.contains(content) {
            agenda.screens.append(content)
        } else {
            record.handedOver.append(content.type)
        }
    }

    /// Starts from the storyboards that launch the app, and from the screens that coordinators have handed over.
    func run(screens: [NamedType], storyboards: [String]) {
        for case let library as Storyboards in frameworks {
            for name in storyboards { event(Cause(.entry), as: .coordinator) { library.showInitialScene(of: name) } }
        }
        settle()
        for type in screens where !record.exploredScreens.contains(type) {
            context.position = type.position ?? context.position
            let screen = makeInstance(of: type, .created)
            screen.hasUnknownArguments = true
            record.seeds.append(screen)
            agenda.screens.append(screen)
            settle()
        }
        for framework in frameworks {
            framework.sweep()
            settle()
        }
    }
}
