import ComposableArchitecture
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene {
        WindowGroup { NavigationStack { GardenView(store: Store(initialState: Garden.State()) { Garden() }) } }
    }
}

@Reducer struct Garden {
    @ObservableState struct State { var shed = Shed.State() }
    enum Action {
        case toolsTapped
        case shed(Shed.Action)
    }

    var body: some ReducerOf<Self> {
        Scope(state: \.shed, action: \.shed) { Shed() }
        Reduce { state, action in
            switch action {
            case .toolsTapped: return Shed().reduce(into: &state.shed, action: .open).map(Action.shed)
            case .shed: return .none
            }
        }
    }
}

@Reducer struct Shed {
    @ObservableState struct State { @Presents var tools: Tools.State? }
    enum Action {
        case open
        case tools(PresentationAction<Tools.Action>)
    }

    var body: some ReducerOf<Self> {
        Reduce { state, action in
            if case .open = action { state.tools = Tools.State() }
            return .none
        }
        .ifLet(\.$tools, action: \.tools) { Tools() }
    }
}

@Reducer struct Tools {}

struct GardenView: View {
    let store: StoreOf<Garden>

    var body: some View {
        VStack {
            Button("Tools") { store.send(.toolsTapped) }
            ShedCard(store: store.scope(state: \.shed, action: \.shed))
        }
        .navigationTitle("Garden")
    }
}

struct ShedCard: View {
    @Bindable var store: StoreOf<Shed>

    var body: some View {
        Text("Shed").sheet(item: $store.scope(state: \.tools, action: \.tools)) { _ in ToolsView() }
    }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
