import ComposableArchitecture
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { RootView(store: Store(initialState: .welcome(.init())) { Root() }) } }
}

struct Root: Reducer {
    enum State {
        case welcome(Welcome.State)
        case home
    }
    enum Action {
        case welcome(Welcome.Action)
        case home(Never)
    }

    func reduce(into state: inout State, action: Action) -> Effect<Action> {
        if case .welcome(.done) = action { state = .home }
        return .none
    }
}

struct Welcome: Reducer {
    struct State {}
    enum Action { case done }
    func reduce(into state: inout State, action: Action) -> Effect<Action> { .none }
}

struct RootView: View {
    let store: StoreOf<Root>

    var body: some View {
        SwitchStore(store) {
            CaseLet(state: /Root.State.welcome, action: Root.Action.welcome) { WelcomeView(store: $0) }
            CaseLet(state: /Root.State.home, action: Root.Action.home) { _ in HomeView() }
        }
    }
}

struct WelcomeView: View {
    let store: StoreOf<Welcome>
    var body: some View { Button("Start") { store.send(.done) } }
}

struct HomeView: View {
    var body: some View { Text("Home") }
}
