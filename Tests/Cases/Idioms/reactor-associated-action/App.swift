import ReactorKit
import RxCocoa
import RxSwift
import UIKit

final class DetailViewController: UIViewController {}

final class HomeReactor: Reactor {
    enum Action { case open, like }

    let initialState = 0
    let opened = PublishSubject<Void>()

    func mutate(action: Action) -> Observable<Action> {
        switch action {
        case .open: opened.onNext(())
        case .like: break
        }
        return .empty()
    }
}

final class HomeViewController: UIViewController, View {
    var disposeBag = DisposeBag()
    private let openButton = UIButton()
    private let likeButton = UIButton()

    override func viewDidLoad() { reactor = HomeReactor() }

    func bind(reactor: HomeReactor) {
        openButton.setTitle("Open", for: .normal)
        likeButton.setTitle("Like", for: .normal)
        openButton.rx.tap.map { Reactor.Action.open }.bind(to: reactor.action).disposed(by: disposeBag)
        likeButton.rx.tap.map { Reactor.Action.like }.bind(to: reactor.action).disposed(by: disposeBag)
        reactor.opened
            .subscribe(onNext: { [weak self] in self?.present(DetailViewController(), animated: true) })
            .disposed(by: disposeBag)
    }
}
