import ComposableArchitecture
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { RootView(store: Store(initialState: Root.State()) { Root() }) } }
}

@Reducer struct Root {
    @ObservableState struct State {
        var welcome: Welcome.State? = Welcome.State()
        var terms: Terms.State?
        var garden: Garden.State?
    }
    enum Action {
        case welcome(Welcome.Action)
        case terms(Terms.Action)
        case garden(Garden.Action)
    }

    var body: some ReducerOf<Self> {
        Reduce { state, action in
            switch action {
            case .welcome(.done):
                state.welcome = nil
                state.terms = Terms.State()
            case .terms(.done):
                state.terms = nil
                state.garden = Garden.State()
            case .garden: break
            }
            return .none
        }
        .ifLet(\.welcome, action: \.welcome) { Welcome() }
        .ifLet(\.terms, action: \.terms) { Terms() }
        .ifLet(\.garden, action: \.garden) { Garden() }
    }
}

struct Welcome: Reducer {
    struct State: Equatable {}
    enum Action { case done }

    func reduce(into state: inout State, action: Action) -> Effect<Action> { .none }
}

struct Terms: Reducer {
    struct State: Equatable {}
    enum Action { case done }

    func reduce(into state: inout State, action: Action) -> Effect<Action> { .none }
}

struct Garden: Reducer {
    struct State: Equatable {}
    enum Action { case done }

    func reduce(into state: inout State, action: Action) -> Effect<Action> { .none }
}

struct RootView: View {
    let store: StoreOf<Root>

    var body: some View {
        if let child = store.scope(state: \.welcome, action: \.welcome) {
            WelcomeView(store: child)
        } else if let child = store.scope(state: \.terms, action: \.terms) {
            TermsView(store: child)
        } else if let child = store.scope(state: \.garden, action: \.garden) {
            GardenView(store: child)
        }
    }
}

struct WelcomeView: View {
    let store: StoreOf<Welcome>

    var body: some View { Button("Start") { store.send(.done) } }
}

struct TermsView: View {
    let store: StoreOf<Terms>

    var body: some View { Button("Agree") { store.send(.done) } }
}

struct GardenView: View {
    let store: StoreOf<Garden>

    var body: some View { Text("Garden") }
}
