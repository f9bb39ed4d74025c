import ComposableArchitecture
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { RootView(store: Store(initialState: .welcome(.init())) { Root() }) } }
}

struct Root: Reducer {
    enum State: Equatable {
        case welcome(Welcome.State)
        case terms(Terms.State)
        case garden(Garden.State)
    }
    enum Action {
        case welcome(Welcome.Action)
        case terms(Terms.Action)
        case garden(Garden.Action)
    }

    var body: some ReducerOf<Self> {
        Reduce { state, action in
            switch action {
            case .welcome(.done): state = .terms(Terms.State())
            case .terms(.done): state = .garden(Garden.State())
            case .garden: break
            }
            return .none
        }
        .ifCaseLet(/State.welcome, action: /Action.welcome) { Welcome() }
        .ifCaseLet(/State.terms, action: /Action.terms) { Terms() }
        .ifCaseLet(/State.garden, action: /Action.garden) { Garden() }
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
        SwitchStore(store) {
            CaseLet(state: /Root.State.welcome, action: Root.Action.welcome) { WelcomeView(store: $0) }
            CaseLet(state: /Root.State.terms, action: Root.Action.terms) { TermsView(store: $0) }
            CaseLet(state: /Root.State.garden, action: Root.Action.garden) { _ in GardenView() }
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
    var body: some View { Text("Garden") }
}
