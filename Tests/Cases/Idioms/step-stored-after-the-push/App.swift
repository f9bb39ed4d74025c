import UIKit

@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?
    let coordinator = PlantingCoordinator()

    func applicationDidFinishLaunching(_ application: UIApplication) {
        window?.rootViewController = coordinator.stack
        coordinator.start()
    }
}

enum Step {
    case soil, seed, water, done

    var next: Step {
        switch self {
        case .soil: .seed
        case .seed: .water
        case .water, .done: .done
        }
    }
}

final class PlantingCoordinator {
    let stack = UINavigationController()
    private var step: Step = .soil

    func start() { show(SoilViewController()) }

    func advance() {
        switch step.next {
        case .soil: break
        case .seed: show(SeedViewController())
        case .water: show(WaterViewController())
        case .done: stack.pushViewController(DoneViewController(), animated: true)
        }
        step = step.next
    }

    private func show(_ screen: StepViewController) {
        screen.coordinator = self
        stack.pushViewController(screen, animated: true)
    }
}

class StepViewController: UIViewController {
    weak var coordinator: PlantingCoordinator?

    @IBAction func proceed() { coordinator?.advance() }
}

final class SoilViewController: StepViewController {}

final class SeedViewController: StepViewController {}

final class WaterViewController: StepViewController {}

final class DoneViewController: UIViewController {}
