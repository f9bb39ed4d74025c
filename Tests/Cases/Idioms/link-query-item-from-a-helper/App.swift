import Combine
import SwiftUI
import UIKit

extension URL {
    func value(for key: String) -> String? {
        URLComponents(url: self, resolvingAgainstBaseURL: true)?.queryItems?.first { $0.name == key }?.value
    }
}

enum Stop: Hashable {
    case seed(String)
    case tools
}

@main struct PlotApp: App { var body: some Scene { WindowGroup { HomeView() } } }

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
        }.onOpenURL { url in
            if url.host == "shed" {
                path = [.tools]
                return
            }
            if let id = url.value(for: "packet") { path = [.seed(id)] }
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
