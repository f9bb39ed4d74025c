import ComposableArchitecture
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView(store: Store(initialState: Home.State()) { Home() }) } }
}

@Reducer
struct Home {
    @ObservableState
    struct State { var showsDetail = false, showsSettings = false }
    enum Action: BindableAction {
        case binding(BindingAction<State>)
        case detailTapped, settingsTapped
    }

    var body: some ReducerOf<Self> {
        BindingReducer()
        Reduce { state, action in
            switch action {
            case .detailTapped: state.showsDetail = true
            case .settingsTapped: state.showsSettings = true
            case .binding: break
            }
            return .none
        }
    }
}

struct HomeView: View {
    @Bindable var store: StoreOf<Home>

    var body: some View {
        Button("Detail") { store.send(.detailTapped) }
            .sheet(isPresented: $store.showsDetail) { DetailView { store.send(.set(\.showsDetail, false)) } }
        Button("Settings") { store.send(.settingsTapped) }
            .sheet(isPresented: $store.showsSettings) { SettingsView() }
    }
}

struct DetailView: View {
    let close: () -> Void

    var body: some View { Button("Close") { close() }.navigationTitle("Detail") }
}

struct SettingsView: View { var body: some View { Text("Settings") } }
