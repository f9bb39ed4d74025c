import ComposableArchitecture
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?

    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        self.window = window
        window.rootViewController = FleetStack(store: Store(initialState: Fleet.State()) { Fleet() })
        window.makeKeyAndVisible()
    }
}

@Reducer
struct Fleet {
    @Reducer enum Path { case bike(Bike) }
    @ObservableState struct State { var path = StackState<Path.State>() }
    enum Action {
        case cargoTapped
        case path(StackActionOf<Path>)
    }

    var body: some ReducerOf<Self> {
        Reduce { state, action in
            switch action {
            case .cargoTapped:
                state.path.append(.bike(Bike.State()))
                return .none
            case .path: return .none
            }
        }
        .forEach(\.path, action: \.path)
    }
}

@Reducer
struct Bike {
    @ObservableState struct State { @Presents var repair: Repair.State? }
    enum Action {
        case faultTapped
        case repair(PresentationAction<Repair.Action>)
    }

    var body: some ReducerOf<Self> {
        Reduce { state, action in
            switch action {
            case .faultTapped:
                state.repair = Repair.State()
                return .none
            case .repair: return .none
            }
        }
        .ifLet(\.$repair, action: \.repair) { Repair() }
    }
}

@Reducer struct Repair {}

final class FleetStack: NavigationStackController {
    convenience init(store: StoreOf<Fleet>) {
        @UIBindable var store = store
        self.init(path: $store.scope(state: \.path, action: \.path)) {
            FleetViewController(store: store)
        } destination: { store in
            switch store.case {
            case .bike(let store): BikeViewController(store: store)
            }
        }
    }
}

final class FleetViewController: UIViewController {
    let store: StoreOf<Fleet>

    init(store: StoreOf<Fleet>) {
        self.store = store
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { fatalError() }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Cargo bike") { [store] _ in store.send(.cargoTapped) }))
    }
}

final class BikeViewController: UIViewController {
    @UIBindable var store: StoreOf<Bike>

    init(store: StoreOf<Bike>) {
        self.store = store
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { fatalError() }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.addSubview(
            UIButton(primaryAction: UIAction(title: "Report a fault") { [store] _ in store.send(.faultTapped) }))
        present(item: $store.scope(state: \.repair, action: \.repair)) { _ in RepairViewController() }
    }
}

final class RepairViewController: UIViewController {
    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Repair"
    }
}
