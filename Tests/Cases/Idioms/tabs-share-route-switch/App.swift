import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { RootView() } }
}

enum Page {
    case seeds, tools, beds, soil

    @ViewBuilder func view() -> some View {
        switch self {
        case .seeds: SeedsView()
        case .tools: ToolsView()
        case .beds: BedsView()
        case .soil: SoilView()
        }
    }
}

struct LaneView: View {
    let first: Page
    @Environment(\.horizontalSizeClass) private var width
    @Environment(\.isSearching) private var isDim
    @Environment(\.colorScheme) private var scheme

    var body: some View {
        if width == .compact { NavigationStack { dimmed() } } else { dimmed() }
    }

    @ViewBuilder private func dimmed() -> some View {
        if isDim { styled().opacity(0.5) } else { styled() }
    }

    @ViewBuilder private func styled() -> some View {
        if scheme == .dark {
            first.view().bold()
        } else if width == nil {
            first.view().italic()
        } else {
            first.view()
        }
    }
}

struct RootView: View {
    var body: some View {
        TabView {
            LaneView(first: .seeds)
            LaneView(first: .tools)
            LaneView(first: .beds)
            LaneView(first: .soil)
        }
    }
}

struct SeedsView: View { var body: some View { Text("Seeds") } }
struct ToolsView: View { var body: some View { Text("Tools") } }
struct BedsView: View { var body: some View { Text("Beds") } }
struct SoilView: View { var body: some View { Text("Soil") } }
