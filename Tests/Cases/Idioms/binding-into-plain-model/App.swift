import SwiftUI

@Observable
class Deck {
    var wantsPlayer = false
    var isPlayerUp = false
    var upBinding: Binding<Bool> { .init(get: { self.isPlayerUp }, set: { self.isPlayerUp = $0 }) }
}

final class Hub {
    static let shared = Hub()
    let deck = Deck()
    func raise() { deck.wantsPlayer = true }
}

extension EnvironmentValues {
    @Entry var deck: Deck = .init()
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
    var window: UIWindow?
    func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
        window = UIWindow()
        window?.rootViewController = UIHostingController(rootView: HomeView().environment(\.deck, Hub.shared.deck))
    }
    func scene(_ scene: UIScene, openURLContexts contexts: Set<UIOpenURLContext>) {
        for context in contexts { if context.url.host == "listen" { Hub.shared.raise() } }
    }
}

struct HomeView: View {
    @Environment(\.deck) private var deck
    var body: some View {
        Text("Home")
            .fullScreenCover(isPresented: deck.upBinding) { PlayerView() }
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
