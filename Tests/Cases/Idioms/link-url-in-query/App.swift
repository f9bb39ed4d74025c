import SwiftUI

@main
struct ShopApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Place: Hashable {
    case basket, offers
    case page(URL)
    case account
}

struct Signpost {
    func place(for url: URL) -> Place? {
        if url.scheme == "shop" { return own(url) }
        return nil
    }

    private func own(_ url: URL) -> Place? {
        let parts = URLComponents(url: url, resolvingAgainstBaseURL: false)
        switch url.host {
        case "basket": return .basket
        case "offers": return .offers
        case "visit":
            if let text = parts?.queryItems?.first(where: { $0.name == "target" })?.value, let inner = URL(string: text)
            {
                if inner.host == "example.com" { return .page(inner) }
            }
            return nil
        default: return nil
        }
    }
}

struct HomeView: View {
    @State private var path: [Place] = []

    var body: some View {
        NavigationStack(path: $path) {
            Button("Account") { path.append(.account) }
                .navigationDestination(for: Place.self) { place in
                    switch place {
                    case .basket: BasketView()
                    case .offers: OffersView()
                    case .page(let url): PageView(url: url)
                    case .account: AccountView()
                    }
                }
        }
        .onOpenURL { url in
            guard let place = Signpost().place(for: url) else { return }
            path.append(place)
        }
    }
}

struct BasketView: View { var body: some View { Text("Basket") } }
struct OffersView: View { var body: some View { Text("Offers") } }
struct AccountView: View { var body: some View { Text("Account") } }
struct PageView: View {
    let url: URL
    var body: some View { Text("Page") }
}
