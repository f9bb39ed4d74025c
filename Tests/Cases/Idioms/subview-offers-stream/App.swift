import RxCocoa
import RxSwift
import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow? = UIWindow()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = HomeViewController()
    }
}

final class DetailViewController: UIViewController {}

final class BannerView: UIView {
    let button: UIButton = {
        let button = UIButton()
        button.setTitle("Open", for: .normal)
        return button
    }()
}

extension Reactive where Base: BannerView {
    var opening: Observable<Void> { base.button.rx.tap.asObservable() }
}

final class HomeViewController: UIViewController {
    private let banner = BannerView()
    private let bag = DisposeBag()

    override func viewDidLoad() {
        banner.rx.opening
            .subscribe(onNext: { self.present(DetailViewController(), animated: true) })
            .disposed(by: bag)
    }
}
