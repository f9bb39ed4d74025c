import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Form {
    case seeds, tools

    var regex: NSRegularExpression? { try? NSRegularExpression(pattern: pattern) }

    private var pattern: String {
        switch self {
        case .seeds: #"https://garden.example/seed-list/?(?:(?=[?]).+)?"#
        case .tools: #"https://garden.example/bed/(\d+)/?tool-shed(?:\?row=(\d+))?"#
        }
    }
}

struct HomeView: View {
    @State private var showsSeeds = false
    @State private var showsTools = false

    var body: some View {
        Text("Home")
            .sheet(isPresented: $showsSeeds) { SeedsView() }
            .sheet(isPresented: $showsTools) { ToolsView() }
            .onOpenURL { url in
                let text = url.absoluteString
                let whole = NSRange(text.startIndex..., in: text)
                if Form.seeds.regex?.firstMatch(in: text, range: whole) != nil {
                    showsSeeds = true
                } else if Form.tools.regex?.firstMatch(in: text, range: whole) != nil {
                    showsTools = true
                }
            }
    }
}

struct SeedsView: View {
    var body: some View { Text("Seeds") }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
