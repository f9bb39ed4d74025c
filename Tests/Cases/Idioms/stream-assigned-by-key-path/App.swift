import Combine
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView() } }
}

enum Route: Identifiable {
    case tools, seeds

    var id: Self { self }
}

final class GardenModel: ObservableObject {
    @Published var route: Route?
    let picks = PassthroughSubject<Route?, Never>()
    private var link: AnyCancellable?

    init() { link = picks.assign(to: \.route, on: self) }
}

struct GardenView: View {
    @StateObject private var model = GardenModel()

    var body: some View {
        List {
            Button("Tools") { model.picks.send(.tools) }
            Button("Seeds") { model.picks.send(.seeds) }
        }
        .sheet(item: $model.route) { route in
            switch route {
            case .tools: ToolsView()
            case .seeds: SeedsView()
            }
        }
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}

struct SeedsView: View {
    var body: some View { Text("Seeds") }
}
