import SwiftUI

@Observable
class Deck {
    var wantsPlayer = false
    var isPlayerUp = false
}

final class Hub {
    static let shared = Hub()
    let deck = Deck()
    func raise() { deck.wantsPlayer = true }
}

enum Verb: String { case listen, stop }
struct Order { var verb: Verb }

class Reader {
    class func read(_ url: URL) -> Order? {
        guard let host = url.host, let verb = Verb(rawValue: host) else { return nil }
        return Order(verb: verb)
    }
}

class Porter {
    class func take(_ url: URL) {
        guard let order = Reader.read(url) else { return }
        self.obey(order)
    }
    class func obey(_ order: Order) {
        switch order.verb {
        case .listen: self.listen(order)
        case .stop: break
        }
    }
    private class func listen(_ order: Order) { Hub.shared.raise() }
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        window = UIWindow()
        window?.rootViewController = UIHostingController(rootView: HomeView(deck: Hub.shared.deck))
    }
    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        for context in contexts { Porter.take(context.url) }
    }
}

struct HomeView: View {
    @Bindable var deck: Deck
    var body: some View {
        Text("Home")
            .fullScreenCover(isPresented: $deck.isPlayerUp) { PlayerView() }
            .onChange(of: deck.wantsPlayer) {
                if deck.wantsPlayer {
                    deck.isPlayerUp = true
                    deck.wantsPlayer = false
                }
            }
    }
}

struct PlayerView: View {
    var body: some View { Text("Player") }
}
