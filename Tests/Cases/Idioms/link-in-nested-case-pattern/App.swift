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

enum Act { case jump(Jump) }

enum Stop: Hashable {
    case seed(String)
    case tools
}

@main struct PlotApp: App { var body: some Scene { WindowGroup { HomeView() } } }

struct HomeView: View {
    @State private var path: [Stop] = []
    func go(_ a: Act) {
        switch a {
        case .jump(.seed(let id)): path = [.seed(id)]
        case .jump(.tools): path = [.tools]
        }
    }
    var body: some View {
        NavigationStack(path: $path) {
            Text("Home").navigationDestination(for: Stop.self) { s in
                switch s {
                case .seed(let id): SeedView(id: id)
                case .tools: ToolView()
                }
            }
        }.onOpenURL { url in
            guard let j = Jump(url: url) else { return }
            go(.jump(j))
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
