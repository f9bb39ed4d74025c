import ComposableArchitecture
import SwiftUI
import TCACoordinators

@main
struct QuizApp: App {
    let store = Store(initialState: QuizCoordinator.State()) { QuizCoordinator() }
    var body: some Scene { WindowGroup { QuizCoordinatorView(store: store) } }
}

@Reducer struct Topics {
    struct State: Hashable {}
    enum Action { case playTapped }
}
@Reducer struct Round {
    struct State: Hashable {}
    enum Action { case hintTapped }
}
@Reducer struct Hint {
    struct State: Hashable {}
    enum Action {}
}
@Reducer(state: .hashable) enum QuizScreen {
    case topics(Topics)
    case round(Round)
    case hint(Hint)
}

@Reducer struct QuizCoordinator {
    @ObservableState struct State {
        var routes: [Route<QuizScreen.State>] = [.root(.topics(.init()), embedInNavigationView: true)]
    }
    enum Action { case router(IndexedRouterActionOf<QuizScreen>) }

    var body: some ReducerOf<Self> {
        Reduce { state, action in
            switch action {
            case .router(.routeAction(_, .topics(.playTapped))): state.routes.push(.round(.init()))
            case .router(.routeAction(_, .round(.hintTapped))): state.routes.presentSheet(.hint(.init()))
            default: break
            }
            return .none
        }
        .forEachRoute(\.routes, action: \.router)
    }
}

struct QuizCoordinatorView: View {
    let store: StoreOf<QuizCoordinator>
    var body: some View {
        TCARouter(store.scope(state: \.routes, action: \.router)) { screen in
            switch screen.case {
            case .topics(let store): TopicsView(store: store)
            case .round(let store): RoundView(store: store)
            case .hint: HintView()
            }
        }
    }
}

struct TopicsView: View {
    let store: StoreOf<Topics>
    var body: some View { Button("Play") { store.send(.playTapped) } }
}

struct RoundView: View {
    let store: StoreOf<Round>
    var body: some View { Button("Hint") { store.send(.hintTapped) } }
}

struct HintView: View {
    var body: some View { Text("Hint") }
}
