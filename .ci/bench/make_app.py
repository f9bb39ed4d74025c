"""Writes the source of a UIKit app of any size: a tree of coordinators, each with screens and view models."""

from pathlib import Path

from make_flow import CHILDREN_EACH, SCREENS_EACH

LAUNCH = """import UIKit

@main final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    var coordinator: Feature0Coordinator?

    func application(_ application: UIApplication, didFinishLaunchingWithOptions options: [String: Any]?) -> Bool {
        let navigation = UINavigationController()
        window?.rootViewController = navigation
        coordinator = Feature0Coordinator(navigation: navigation)
        coordinator?.start()
        return true
    }
}
"""

SCREEN = """import UIKit

final class NAMEViewModel {
    var onNext: (() -> Void)?
    var onMore: (() -> Void)?
}

final class NAMEViewController: UIViewController {
    let model = NAMEViewModel()

    override func viewDidLoad() {
        title = "NAME"
        navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Next", style: .done, target: self, action: #selector(next))
    }

    @objc func next() { model.onNext?() }
    @IBAction func more() { model.onMore?() }
}
"""


def coordinator(number: int, count: int) -> str:
    children = [child for child in range(number * CHILDREN_EACH + 1, (number + 1) * CHILDREN_EACH + 1) if child < count]
    lines = [
        "import UIKit",
        f"final class Feature{number}Coordinator {{",
        "    let navigation: UINavigationController",
        "    var child: AnyObject?",
        "    var onFinish: (() -> Void)?",
        "    init(navigation: UINavigationController) { self.navigation = navigation }",
        "    func start() { show0() }",
    ]
    for screen in range(SCREENS_EACH):
        onward = f"show{screen + 1}()" if screen + 1 < SCREENS_EACH else "onFinish?()"
        more = [f"        screen.model.onMore = {{ [weak self] in self?.start{child}() }}" for child in children[screen:][:1]]
        lines += [
            f"    private func show{screen}() {{",
            f"        let screen = Feature{number}Step{screen}ViewController()",
            f"        screen.model.onNext = {{ [weak self] in self?.{onward} }}",
            *more,
            "        navigation.pushViewController(screen, animated: true)",
            "    }",
        ]
    for child in children:
        lines += [
            f"    private func start{child}() {{",
            f"        let next = Feature{child}Coordinator(navigation: navigation)",
            "        next.onFinish = { [weak self] in self?.child = nil }",
            "        child = next",
            "        next.start()",
            "    }",
        ]
    return "\n".join(lines + ["}", ""])


def make_app(folder: Path, screens: int) -> Path:
    count = screens // SCREENS_EACH
    for number in range(count):
        feature = folder / f"Feature{number}"
        feature.mkdir(parents=True)
        (feature / f"Feature{number}Coordinator.swift").write_text(coordinator(number, count))
        for name in (f"Feature{number}Step{screen}" for screen in range(SCREENS_EACH)):
            (feature / f"{name}ViewController.swift").write_text(SCREEN.replace("NAME", name))
    (folder / "AppDelegate.swift").write_text(LAUNCH)
    return folder
