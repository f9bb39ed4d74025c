import ComposableArchitecture
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { GardenView(store: Store(initialState: Garden.State()) { Garden() }) } }
}

struct Garden: Reducer {
    struct State: Equatable { var showsTools = false }
    enum Action {
        case toolsTapped
        case setTools(Bool)
    }

    func reduce(into state: inout State, action: Action) -> Effect<Action> {
        switch action {
        case .toolsTapped: state.showsTools = true
        case .setTools(let isShown): state.showsTools = isShown
        }
        return .none
    }
}

struct GardenView: View {
    let store: StoreOf<Garden>

    var body: some View {
        WithViewStore(store, observe: \.showsTools) { viewStore in
            Button("Tools") { viewStore.send(.toolsTapped) }
                .sheet(isPresented: viewStore.binding(send: Garden.Action.setTools)) { ToolsView() }
        }
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
