import SwiftUI

@main
struct LarderApp: App {
    var body: some Scene { WindowGroup { MenuView() } }
}

struct MenuView: View {
    var body: some View {
        NavigationStack { NavigationLink("Open") { PantryView() } }
    }
}

struct PantryView: View {
    @StateObject private var model = PantryModel()
    var body: some View {
        List(model.jars) { jar in Toggle(jar.id, isOn: jar.isFull) }
    }
}

struct Jar: Identifiable {
    let id: String
    let isFull: Binding<Bool>
}

final class PantryModel: ObservableObject {
    @Published private(set) var jars: [Jar] = []
    private var full: [String: Bool] = [:]
    init() {
        jars = ["Rice", "Lentils"].map { name in
            Jar(
                id: name,
                isFull: Binding(
                    get: { [weak self] in self?.full[name] ?? false }, set: { [weak self] in self?.full[name] = $0 }))
        }
    }
}
