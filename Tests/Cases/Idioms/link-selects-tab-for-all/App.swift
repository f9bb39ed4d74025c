import Combine
import SwiftUI
import UIKit

enum Jump: Equatable {
    case seed(id: String)
    case tools
    init?(url: URL) {
        guard url.scheme == "plot" else { return nil }
        switch url.host {
        case "seed": self = .seed(id: url.lastPathComponent)
        case "tools": self = .tools
        default: return nil
        }
    }
}

enum Stop: Hashable {
    case seed(String)
    case tools
}

@main struct PlotApp: App { var body: some Scene { WindowGroup { RootView() } } }

enum Pane: String, Hashable { case home, shop, cart }

@Observable final class Router {
    var tab = Pane.home
    var path: [Stop] = []
    var seedID: String?
    func open(_ url: URL) {
        guard let j = Jump(url: url) else { return }
        tab = .shop
        path.removeAll()
        switch j {
        case .seed(let id): path.append(.seed(id))
        case .tools: path.append(.tools)
        }
    }
}

struct RootView: View {
    @State var r = Router()
    var body: some View {
        TabView(selection: $r.tab) {
            HomeView().tabItem { Text("Home") }.tag(Pane.home)
            NavigationStack(path: $r.path) {
                ShopView().navigationDestination(for: Stop.self) { s in
                    switch s {
                    case .seed(let id): SeedView(id: id)
                    case .tools: ToolView()
                    }
                }
            }.tabItem { Text("Shop") }.tag(Pane.shop)
            CartView().tabItem { Text("Cart") }.tag(Pane.cart)
        }.onOpenURL { r.open($0) }
    }
}

struct CartView: View {
    var id = ""
    var body: some View { Text("x").navigationTitle("Cart") }
}

struct HomeView: View {
    var id = ""
    var body: some View { Text("x").navigationTitle("Home") }
}

struct SeedView: View {
    var id = ""
    var body: some View { Text("x").navigationTitle("Seed") }
}

struct ShopView: View {
    var id = ""
    var body: some View { Text("x").navigationTitle("Shop") }
}

struct ToolView: View {
    var id = ""
    var body: some View { Text("x").navigationTitle("Tool") }
}
