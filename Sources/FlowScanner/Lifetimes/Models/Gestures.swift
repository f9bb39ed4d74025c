/// The ways out that UIKit gives a screen by itself.
struct Gestures {
    private static let sheetStyles: Set<String> = ["automatic", "pageSheet", "formSheet", "popover"]

    let screens: ScreenTree

    private var runner: Runner { screens.runner }

    /// The stack whose back button or back swipe takes the screen away.
    func stack(toGoBackFrom screen: Thing) -> Thing? {
        guard screen.isMade, let stack = screens.container(of: screen), screens.isStack(stack),
            screens.presented(over: stack) == nil,
            screens.stack(of: stack).dropFirst().last === screen,
            !mentions(["navigationBarBackButtonHidden", "navigationBarHidden"], in: screen)
        else { return nil }
        let item = screen["navigationItem"]?.thing
        let hasOwnButton =
            ["leftBarButtonItem", "leftBarButtonItems", "backAction"].contains {
                item?[$0].map { !$0.isNothing && $0.items?.elements.isEmpty != true } == true
            }
            && item?["leftItemsSupplementBackButton"]?.flag != true
        let isBarHidden = mayBeOn(stack["isNavigationBarHidden"]) || mayBeOn(stack["navigationBar"]?.thing?["isHidden"])
        guard hasOwnButton || isBarHidden || mayBeOn(item?["hidesBackButton"]) else { return stack }
        // Without the button there is no swipe either, unless the swipe's delegate is replaced by one that allows it.
        guard let swipe = stack["interactivePopGestureRecognizer"]?.thing, let delegate = swipe["delegate"],
            delegate.thing?.isOpaque != true, swipe["isEnabled"].map({ $0.flag == true }) ?? true
        else { return nil }
        let answer = delegate.thing.flatMap {
            screens.tell($0, "gestureRecognizerShouldBegin", [Passed(value: .thing(swipe))])
        }
        return answer?.flag == false ? nil : stack
    }

    func goBack(in stack: Thing) {
        // One that is only known to be a navigation controller may be of the app's own class, which reports pops.
        if stack.isOpaque && runner.hasPopReportingStack { runner.happenings.wentOutward = true }
        runner.send("popViewController", to: .thing(stack), [Passed(label: "animated", value: .flag(true))])
    }

    /// The presented controller around the screen, if it is a sheet in front.
    func sheet(around screen: Thing) -> Thing? {
        let sheet = screens.outermost(screen)
        guard sheet.isMade, screens.presenter(of: sheet) != nil, screens.presented(over: sheet) == nil,
            screens.visible(in: sheet).allSatisfy({
                $0.isMade && ![.alert, .system].contains(screens.role(of: $0)) || $0.type.name == "UIViewController"
            })
        else { return nil }
        let style = runner.read("modalPresentationStyle", of: sheet)
        // What the app never set reads as something of UIKit's own.
        let isUnset = style.thing.map { $0.isOpaque && !$0.marks.contains(.foreign) } ?? false
        return isUnset || style.tag.map { Self.sheetStyles.contains($0.name) } == true ? sheet : nil
    }

    /// Only the presented controller's own presentation delegate hears of it, and may refuse.
    func pullDown(_ sheet: Thing) {
        let controller = screens.property("presentationController", of: sheet) ?? .unknown
        func tell(_ name: String) -> Datum? {
            controller.thing.flatMap(screens.delegate).flatMap { screens.tell($0, name, [Passed(value: controller)]) }
        }
        let isLocked = screens.visible(in: sheet).contains {
            mayBeOn(runner.read("isModalInPresentation", of: $0)) || mentions(["interactiveDismissDisabled"], in: $0)
        }
        guard !isLocked, tell("presentationControllerShouldDismiss")?.flag != false else {
            runner.happenings.isGestureRefused = true
            _ = tell("presentationControllerDidAttemptToDismiss")
            return
        }
        _ = tell("presentationControllerWillDismiss")
        screens.dismiss(sheet)
        runner.later {
            _ = tell("presentationControllerDidDismiss") ?? tell("popoverPresentationControllerDidDismissPopover")
        }
    }

    /// A zoom transition can be swiped away, and a presentation controller of the app's own may dismiss.
    func hasOwnWayOut(_ screen: Thing) -> Bool {
        let modal = screens.outermost(screen)
        return modal["preferredTransition"]?.tag?.name == "zoom"
            || modal["modalPresentationStyle"]?.tag?.name == "custom"
                && modal["transitioningDelegate"]?.isNothing == false
    }

    private func mayBeOn(_ value: Datum?) -> Bool { value.map { $0.flag != false && !$0.isNothing } ?? false }

    /// Whether the SwiftUI view that it hosts has one of these modifiers.
    private func mentions(_ modifiers: [String], in screen: Thing) -> Bool {
        guard let view = screen["rootView"] else { return screens.role(of: screen) == .hosting }
        return view.thing.map { view in
            !view.isMade || modifiers.contains { view["." + $0] != nil }
                || runner.index.type(view.type, mentions: modifiers)
        } ?? true
    }
}
