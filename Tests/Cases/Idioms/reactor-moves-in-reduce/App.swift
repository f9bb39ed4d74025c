import ReactorKit
import RxCocoa
import RxSwift
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: HomeViewController())
    }
}

final class HomeReactor: Reactor {
    enum Action { case order }
    enum Mutation { case leave }
    struct State {}

    let initialState = State()
    weak var stack: UINavigationController?

    func mutate(action: Action) -> Observable<Mutation> {
        switch action {
        case .order: return .just(.leave)
        }
    }

    func reduce(state: State, mutation: Mutation) -> State {
        switch mutation {
        case .leave: stack?.pushViewController(SeedsViewController(), animated: true)
        }
        return state
    }
}

final class HomeViewController: UIViewController, View {
    var disposeBag = DisposeBag()
    private let button = UIButton()

    override func viewDidLoad() {
        button.setTitle("Order seeds", for: .normal)
        let made = HomeReactor()
        made.stack = navigationController
        reactor = made
    }

    func bind(reactor: HomeReactor) {
        button.rx.tap.map { HomeReactor.Action.order }.bind(to: reactor.action).disposed(by: disposeBag)
    }
}

final class SeedsViewController: UIViewController {}
