import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Home() } } }

@MainActor @Observable class Pay {
    enum S: Equatable {
        case idle, busy, done
        case failed(String)
    }
    var s = S.idle
    func pay() async {
        s = .busy
        do {
            try await Task.sleep(for: .seconds(1))
            s = .done
        } catch { s = .failed("x") }
    }
}

struct Home: View {
    @State private var vm = Pay()
    @State private var go = false
    @State private var help = false
    var body: some View {
        NavigationStack {
            VStack {
                Big(title: "Pay now", busy: vm.s == .busy) { Task { await vm.pay() } }
                Big(title: "Help") { help.toggle() }
            }.onChange(of: vm.s) { _, n in if n == .done { go = true } }.navigationDestination(isPresented: $go) {
                Receipt()
            }.sheet(isPresented: $help) { Help() }
        }
    }
}

struct Big: View {
    let title: String
    var busy = false
    let action: () -> Void
    var body: some View { Button(action: action) { ZStack { if busy { ProgressView() } else { Text(title) } } } }
}

struct Receipt: View { var body: some View { Text("Receipt page") } }

struct Help: View { var body: some View { Text("Help page") } }
