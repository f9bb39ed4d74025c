"""Writes the source of a SwiftUI app of any size, in which every screen uses one router."""

from pathlib import Path

LAUNCH = """import SwiftUI

final class Router: ObservableObject {
    @Published var path: [Route] = []

    func open(_ route: Route) { path.append(route) }
}

@main struct RoutedApp: App {
    @StateObject var router = Router()

    var body: some Scene {
        WindowGroup {
            NavigationStack(path: $router.path) {
                Page0View().navigationDestination(for: Route.self) { destination(of: $0) }
            }
            .environmentObject(router)
        }
    }
}
"""

SCREEN = """import SwiftUI

struct NAMEView: View {
    @EnvironmentObject var router: Router

    var body: some View {
        List {
            Text("About NAME")
BUTTONS
        }
        .navigationTitle("NAME")
    }
}
"""

BUTTONS_EACH = 3


def routes(screens: int) -> str:
    cases = [f"    case page{number}" for number in range(screens)]
    views = [f"    case .page{number}: Page{number}View()" for number in range(screens)]
    builder = ["@ViewBuilder func destination(of route: Route) -> some View {", "    switch route {"]
    return "\n".join(["import SwiftUI", "enum Route: Hashable {", *cases, "}", *builder, *views, "    }", "}", ""])


def make_routed_app(folder: Path, screens: int) -> Path:
    folder.mkdir(parents=True)
    for number in range(screens):
        first = number * BUTTONS_EACH + 1
        targets = range(first, min(first + BUTTONS_EACH, screens))
        buttons = [f'            Button("Page {target}") {{ router.open(.page{target}) }}' for target in targets]
        source = SCREEN.replace("NAME", f"Page{number}").replace("BUTTONS", "\n".join(buttons))
        (folder / f"Page{number}View.swift").write_text(source)
    (folder / "Route.swift").write_text(routes(screens))
    (folder / "RoutedApp.swift").write_text(LAUNCH)
    return folder
