/// Notes on a view what a call that is not run gives it: a text, a subview or an action.
struct ViewSetUp {
    private static let mostPostponed: Int = 8
    private static let captionRoles: [String: Control.Caption.Role] = [
        "setTitle": .title, "setAttributedTitle": .title, "accessibilityLabel": .accessibility, "tabItem": .tab,
        "accessibilityIdentifier": .identifier, "setImage": .icon, "navigationTitle": .screenTitle,
        "navigationBarTitle": .screenTitle,
    ]

    let index: SymbolIndex

    func note(_ call: Invocation) {
        guard let first = call.arguments.first, let receiver = call.objects.first else { return }
        guard let helper = helpers(for: call, of: receiver).first?.declaration else {
            return noteLibraryCall(call, to: receiver, first: first)
        }
        let subviews = call.arguments.values.elements.objects
        if !subviews.isEmpty, !index.isUIKitView(receiver.type) || helper.parameters.count == 1,
            !helper.body.mentionedNames.isDisjoint(with: ["addSubview", "addArrangedSubview"])
        {
            receiver.subviews += subviews
        } else {
            for view in call.objects where view.postponedCalls.count < Self.mostPostponed {
                view.postponedCalls.append(call)
            }
        }
    }

    /// The methods of the app's that the call may mean, where its receiver is a UIKit view or is of no known type.
    func helpers(for call: Invocation, of view: Instance) -> [Method] {
        guard index.references.declaresFunction(call.name) else { return [] }
        let isOwn = index.isUIKitView(view.type)
        guard isOwn || view.type.name.isEmpty || SymbolIndex.namesUIKitView(view.type.name) else { return [] }
        let classes =
            view.type.name.isEmpty ? ["UIButton", "UILabel", "UIStackView"] : isOwn ? [] : [view.type.name]
        let owners = (isOwn ? [view.type] : []) + (classes + ["UIControl", "UIView"]).map(index.external)
        return owners.flatMap { index.members(named: call.name, of: $0).methods }.filter {
            !$0.declaration.modifiers.contains(.override) && $0.declaration.parameters.fit(call.arguments)
        }
    }

    private func noteLibraryCall(_ call: Invocation, to receiver: Instance, first: Actual) {
        switch call.name {
        case "addSubview", "addArrangedSubview", "addSubviews", "addArrangedSubviews":
            receiver.subviews += call.arguments.values.elements.objects
        case "overlay", "background":
            for link in first.value.objects where link.type.name == "NavigationLink" { link.button = receiver }
            if call.name == "overlay", let content = call.arguments.last(where: { $0.label != "alignment" }) {
                receiver.captions.append(Control.Caption(role: .overlay, argument: content))
            }
        case "onTapGesture": receiver.tapActions += call.closures
        case "addGestureRecognizer",
            "addAction" where call.arguments["for"] != nil:
            Control.note(first.value, runBy: receiver)
        default:
            // The part's type is declared in a view that has not been looked into.
            if receiver.type.name.isEmpty, index.references.declaresFunction(call.name),
                receiver.whole.map({ index.isUIKitView($0.type) }) == true,
                receiver.postponedCalls.count < Self.mostPostponed
            {
                receiver.postponedCalls.append(call)
            }
            guard let role = Self.captionRoles[call.name],
                call.arguments["for"]?.elements.compactMap({ $0.tagged?.name ?? $0.object?.partName }).allSatisfy({
                    $0 == "normal"
                }) ?? true
            else { return }
            for view in call.objects { view.captions.append(Control.Caption(role: role, argument: first)) }
        }
    }
}
