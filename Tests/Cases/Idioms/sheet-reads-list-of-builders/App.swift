import Combine
import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { GardenView() }.modifier(Layer(depth: 0)) } }
}

final class Overlays {
    static let shared = Overlays()
    let opened = PassthroughSubject<Bool, Never>()
    private var builders: [() -> AnyView] = []

    func open(_ content: @escaping () -> some View) {
        builders.append { AnyView(content()) }
        opened.send(true)
    }

    func view(at depth: Int) -> AnyView { builders[depth]() }
}

struct Layer: ViewModifier {
    let depth: Int
    @State private var isOpen = false

    func body(content: Content) -> some View {
        content
            .onReceive(Overlays.shared.opened) { isOpen = $0 }
            .sheet(isPresented: $isOpen) { Overlays.shared.view(at: depth) }
    }
}

struct GardenView: View {
    var body: some View {
        Button("Seeds") { Overlays.shared.open { SeedsView() } }
        NavigationLink("Shed") { ShedView() }
    }
}

struct ShedView: View {
    var body: some View { Button("Tools") { Overlays.shared.open { ToolsView() } } }
}

struct SeedsView: View {
    var body: some View { Text("Seeds") }
}

struct ToolsView: View {
    var body: some View { Text("Tools") }
}
