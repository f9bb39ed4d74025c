import ComposableArchitecture
import SwiftUI

@main struct SampleApp: App {
    var body: some Scene { WindowGroup { RootView(store: Store(initialState: Root.State()) { Root() }) } }
}

@Reducer struct Root {
    @ObservableState struct State { var step: Step.State = .welcome(.init()) }
    enum Action { case step(Step.Action) }
    var body: some ReducerOf<Self> {
        Scope(state: \.step, action: \.step) { Step() }
        Reduce { state, action in
            if case .step(.welcome(.done)) = action { state.step = .home }
            return .none
        }
    }
}

@Reducer struct Step {
    @ObservableState enum State {
        case welcome(Welcome.State)
        case home
    }
    enum Action { case welcome(Welcome.Action) }
    var body: some ReducerOf<Self> { Scope(state: \.welcome, action: \.welcome) { Welcome() } }
}

@Reducer struct Welcome {
    struct State {}
    enum Action { case done }
}

struct RootView: View {
    let store: StoreOf<Root>
    var body: some View {
        let step = store.scope(state: \.step, action: \.step)
        switch step.state {
        case .welcome: if let child = step.scope(state: \.welcome, action: \.welcome) { WelcomeView(store: child) }
        case .home: HomeView()
        }
    }
}

struct WelcomeView: View {
    let store: StoreOf<Welcome>
    var body: some View { Button("Start") { store.send(.done) } }
}

struct HomeView: View { var body: some View { Text("Home") } }
