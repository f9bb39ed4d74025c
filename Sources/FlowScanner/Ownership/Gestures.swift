import FlowGraph

/// Whether a person can swipe a screen away or pull it down at all.
struct Gestures {
    let index: SymbolIndex

    /// With its own button in place of the back button, or with no bar, a screen cannot be swiped away.
    private static let backBlockers: [String] = [
        "leftBarButtonItem", "leftBarButtonItems", "setLeftBarButton", "hidesBackButton", "setHidesBackButton",
        "navigationBarBackButtonHidden", "backAction", "setNavigationBarHidden", "isNavigationBarHidden",
        "navigationBarHidden",
    ]
    private static let pullDownBlockers: [String] = [
        "isModalInPresentation", "interactiveDismissDisabled", "transitioningDelegate",
    ]

    /// The gestures that a child's first screen rules out, or may.
    func blockedExits(of screen: Instance) -> Set<Lifetime.Exit> {
        var blocked: Set<Lifetime.Exit> = []
        if sets(Self.backBlockers, on: screen) || index.type(screen.type, mentions: Self.backBlockers) {
            blocked.insert(.back)
        }
        // Apple's own controllers tell their delegate, however they are closed.
        if [.alert, .system].contains(index.role(of: screen.type)) && screen.type.name != "UIViewController"
            || cannotBePulledDown(screen)
            || index.type(screen.type, mentions: Self.pullDownBlockers)
        {
            blocked.insert(.pullDown)
        }
        return blocked
    }

    /// Whether a controller is set up as a modal that has no pull-down gesture, or may be.
    func cannotBePulledDown(_ controller: Instance) -> Bool {
        let sheets: Set<String> = ["automatic", "pageSheet", "formSheet", "popover"]
        let styles: Value = controller.existingSlot("modalPresentationStyle")?.changes.flatMap(\.value) ?? []
        return sets(Self.pullDownBlockers, on: controller)
            || styles.contains { ![$0].tags.contains { sheets.contains($0.name) } }
    }

    /// Whether any of the members was written or called, on the controller or on a part such as its navigation item.
    private func sets(_ names: [String], on controller: Instance) -> Bool {
        let parts = controller.slots.flatMap(\.value.objects).filter { $0.whole === controller }
        return ([controller] + parts).flatMap(\.slots).contains { slot in
            names.contains(slot.name) && slot.changes.contains { $0.value != [.boolean(false)] }
                || slot.name.hasSuffix("()") && names.contains(String(slot.name.dropLast(2)))
        }
    }
}
