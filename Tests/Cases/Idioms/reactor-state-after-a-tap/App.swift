import ReactorKit
import RxCocoa
import RxSwift
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = UINavigationController(rootViewController: GardenViewController())
    }
}

final class GardenReactor: Reactor {
    enum Action { case tools, seeds }
    enum Mutation { case go(Place) }
    enum Place { case tools, seeds }
    struct State { @Pulse var place: Place? }

    let initialState = State()

    func mutate(action: Action) -> Observable<Mutation> {
        switch action {
        case .tools: .just(.go(.tools))
        case .seeds: .just(.go(.seeds))
        }
    }

    func reduce(state: State, mutation: Mutation) -> State {
        var next = state
        if case .go(let place) = mutation { next.place = place }
        return next
    }
}

final class GardenViewController: UIViewController, View {
    var disposeBag = DisposeBag()
    private let button = UIButton()

    override func viewDidLoad() {
        button.setTitle("Seeds", for: .normal)
        reactor = GardenReactor()
    }

    func bind(reactor: GardenReactor) {
        button.rx.tap.map { GardenReactor.Action.seeds }.bind(to: reactor.action).disposed(by: disposeBag)
        reactor.pulse(\.$place)
            .compactMap { $0 }
            .bind(with: self) { owner, place in
                guard case .seeds = place else { return }
                owner.navigationController?.pushViewController(SeedsViewController(), animated: true)
            }
            .disposed(by: disposeBag)
    }
}

final class SeedsViewController: UIViewController {}
