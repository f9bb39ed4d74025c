import FlowGraph
import Testing

struct ComposableArchitectureTests {
    private func scanStores(_ source: String, store: String = "Store(initialState: Home.State()) { Home() }") throws
        -> Graph
    {
        try scan("import ComposableArchitecture\n\(app(launching: "HomeView(store: \(store))"))\n\(source)")
    }

    @Test func aDestinationEnumADelegateAndAnEffect() throws {
        let graph = try scanStores(
            """
            @Reducer struct Edit {
                @ObservableState struct State {}
                enum Action { case saveTapped, delegate(Delegate) }
                enum Delegate { case saved }
                var body: some ReducerOf<Self> {
                    Reduce { state, action in
                        switch action {
                        case .saveTapped: return .run { send in await send(.delegate(.saved)) }
                        case .delegate: return .none
                        }
                    }
                }
            }
            @Reducer struct Thanks { struct State {}; enum Action {} }
            @Reducer struct Home {
                @Reducer enum Destination { case edit(Edit), thanks(Thanks) }
                @ObservableState struct State { @Presents var destination: Destination.State? }
                enum Action { case editTapped, refreshTapped, destination(PresentationAction<Destination.Action>) }
                var body: some ReducerOf<Self> {
                    Reduce { state, action in
                        switch action {
                        case .editTapped: state.destination = .edit(Edit.State())
                        case .destination(.presented(.edit(.delegate(.saved)))): state.destination = .thanks(Thanks.State())
                        default: break
                        }
                        return .none
                    }.ifLet(\\.$destination, action: \\.destination)
                }
            }
            struct HomeView: View {
                @Bindable var store: StoreOf<Home>
                var body: some View {
                    List { Button("Edit") { store.send(.editTapped) }; Button("Refresh") { store.send(.refreshTapped) } }
                        .sheet(item: $store.scope(state: \\.destination?.edit, action: \\.destination.edit)) { EditView(store: $0) }
                        .navigationDestination(item: $store.scope(state: \\.destination?.thanks, action: \\.destination.thanks)) { _ in ThanksView() }
                }
            }
            struct EditView: View {
                let store: StoreOf<Edit>
                var body: some View { Button("Save") { store.send(.saveTapped) } }
            }
            \(views("Thanks"))
            """)
        #expect(graph.ways(\.control) == ["Home present Edit: Edit", "Edit push Thanks: Save"])
    }

    @Test func aStackWithLinksByState() throws {
        let graph = try scanStores(
            """
            @Reducer struct Detail { struct State {}; enum Action { case moreTapped } }
            @Reducer struct More { struct State {}; enum Action {} }
            @Reducer struct Home {
                @Reducer enum Path { case detail(Detail), more(More) }
                @ObservableState struct State { var path = StackState<Path.State>() }
                enum Action { case path(StackActionOf<Path>) }
                var body: some ReducerOf<Self> {
                    Reduce { state, action in
                        if case .path(.element(id: _, action: .detail(.moreTapped))) = action { state.path.append(.more(More.State())) }
                        return .none
                    }.forEach(\\.path, action: \\.path)
                }
            }
            struct HomeView: View {
                @Bindable var store: StoreOf<Home>
                var body: some View {
                    NavigationStack(path: $store.scope(state: \\.path, action: \\.path)) {
                        List { NavigationLink("Open", state: Home.Path.State.detail(Detail.State())) }
                    } destination: { store in
                        switch store.case { case .detail(let store): DetailView(store: store); case .more: MoreView() }
                    }
                }
            }
            struct DetailView: View {
                let store: StoreOf<Detail>
                var body: some View { Button("More") { store.send(.moreTapped) } }
            }
            \(views("More"))
            """)
        #expect(graph.ways(\.control) == ["Home push Detail: Open", "Detail push More: More"])
    }

    @Test func viewStoresCasePathsAndAReduceMethod() throws {
        let graph = try scanStores(
            """
            struct Home: ReducerProtocol {
                struct Destination: ReducerProtocol { enum State { case add, help }; enum Action {} }
                struct State { @PresentationState var destination: Destination.State? }
                enum Action { case addTapped, helpTapped, showHelp, destination(PresentationAction<Destination.Action>) }
                func reduce(into state: inout State, action: Action) -> EffectTask<Action> {
                    switch action {
                    case .addTapped: state.destination = .add
                    case .helpTapped: return EffectTask(value: .showHelp)
                    case .showHelp: state.destination = .help
                    case .destination: break
                    }
                    return .none
                }
            }
            struct HomeView: View {
                let store: StoreOf<Home>
                var body: some View {
                    WithViewStore(store, observe: { $0 }) { viewStore in
                        List { Button("Add") { viewStore.send(.addTapped) }; Button("Help") { viewStore.send(.helpTapped) } }
                    }
                    .sheet(store: store.scope(state: \\.$destination, action: { .destination($0) }), state: /Home.Destination.State.add, action: Home.Destination.Action.add) { _ in AddView() }
                    .sheet(store: store.scope(state: \\.$destination, action: { .destination($0) }), state: /Home.Destination.State.help, action: Home.Destination.Action.help) { _ in HelpView() }
                }
            }
            \(views("Add", "Help"))
            """)
        #expect(graph.ways(\.control) == ["Home present Add: Add", "Home present Help: Help"])
    }

    @Test func aGlobalReducerAndABinding() throws {
        let graph = try scanStores(
            """
            struct HomeState { var isAdding = false }
            enum HomeAction { case addTapped, refreshTapped, setAdding(Bool) }
            let homeReducer = Reducer<HomeState, HomeAction, Void> { state, action, _ in
                if case .addTapped = action { state.isAdding = true }
                return .none
            }
            struct HomeView: View {
                let store: Store<HomeState, HomeAction>
                var body: some View {
                    WithViewStore(store) { viewStore in
                        List { Button("Add") { viewStore.send(.addTapped) }; Button("Refresh") { viewStore.send(.refreshTapped) } }
                            .sheet(isPresented: viewStore.binding(get: \\.isAdding, send: HomeAction.setAdding)) { AddView() }
                    }
                }
            }
            \(views("Add"))
            """, store: "Store(initialState: HomeState(), reducer: homeReducer, environment: ())")
        #expect(graph.ways(\.control) == ["Home present Add: Add"])
    }
}
