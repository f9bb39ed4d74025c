import SwiftUI

@main
struct SampleApp: App {
    @StateObject private var kiln = Kiln.shared

    var body: some Scene { WindowGroup { KilnView().environmentObject(kiln) } }
}

final class Kiln: ObservableObject {
    static let shared = Kiln()
    @Published var isAsking = false
    @Published var question: (any View)?

    func toggle() { fire() }

    private func fire() { ask(HeatView()) }

    private func ask(_ view: any View) {
        question = view
        isAsking = true
    }
}

struct KilnView: View {
    @EnvironmentObject private var kiln: Kiln

    var body: some View {
        Button("Fire") { kiln.toggle() }
            .sheet(isPresented: $kiln.isAsking) {
                if let question = kiln.question { AnyView(question) }
            }
    }
}

struct HeatView: View {
    var body: some View { Text("Heat") }
}
