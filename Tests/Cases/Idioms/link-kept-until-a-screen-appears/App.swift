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

final class Hub: ObservableObject {
    static let shared = Hub()
    @Published var pending: Jump?
    func handle(_ url: URL) { pending = Jump(url: url) }
    func consume() -> Jump? {
        defer { pending = nil }
        return pending
    }
}

final class Session: ObservableObject { @Published var ok = false }

@main struct PlotApp: App {
    @StateObject var s = Session()
    var body: some Scene {
        WindowGroup { Group { if s.ok { HomeView() } else { LoginView(s: s) } }.onOpenURL { Hub.shared.handle($0) } }
    }
}

struct LoginView: View {
    @ObservedObject var s: Session
    var body: some View { Button("In") { s.ok = true } }
}

struct HomeView: View {
    @State private var path: [Stop] = []
    var body: some View {
        NavigationStack(path: $path) {
            Text("Home").navigationDestination(for: Stop.self) { s in
                switch s {
                case .seed(let id): SeedView(id: id)
                case .tools: ToolView()
                }
            }
        }.onAppear {
            if let j = Hub.shared.consume() {
                switch j {
                case .seed(let id): path.append(.seed(id))
                case .tools: path.append(.tools)
                }
            }
        }
    }
}

struct SeedView: View {
    var id = ""
    var body: some View { Text("x").navigationTitle("Seed") }
}

struct ToolView: View {
    var id = ""
    var body: some View { Text("x").navigationTitle("Tool") }
}
