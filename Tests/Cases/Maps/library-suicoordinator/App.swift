import SUICoordinator
import SwiftUI

@main
struct OrchardApp: App {
    private let coordinator = OrchardCoordinator()
    var body: some Scene { WindowGroup { coordinator.getView() } }
}

enum OrchardRoute: RouteType {
    case rows(OrchardCoordinator)
    case frost, press

    var presentationStyle: TransitionPresentationStyle {
        switch self {
        case .frost: .sheet
        case .rows, .press: .push
        }
    }

    @ViewBuilder var body: some View {
        switch self {
        case .rows(let coordinator): RowsView(coordinator: coordinator)
        case .frost: FrostView()
        case .press: PressView()
        }
    }
}

final class OrchardCoordinator: Coordinator<OrchardRoute> {
    override func start() async { await startFlow(route: .rows(self)) }
    func showFrost() async { await navigate(toRoute: .frost) }
    func startCider() async { await navigate(to: CiderCoordinator(), presentationStyle: .push) }
}

final class CiderCoordinator: Coordinator<OrchardRoute> {
    override func start() async { await startFlow(route: .press) }
}

struct RowsView: View {
    let coordinator: OrchardCoordinator
    var body: some View {
        List {
            Button("Frost risk") { Task { await coordinator.showFrost() } }
            Button("Make cider") { Task { await coordinator.startCider() } }
        }
    }
}

struct FrostView: View {
    var body: some View { Text("Frost") }
}

struct PressView: View {
    var body: some View { Text("Press") }
}
