import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

class Svc {
    static let shared = Svc()
    @Published var on = false
    func go() { on = true }
}

class S: ObservableObject {
    @Published var on = false
    var bag = Set<AnyCancellable>()
    init() { Svc.shared.$on.sink { [weak self] v in self?.on = v }.store(in: &bag) }
}

struct Root: View {
    @StateObject private var s = S()
    var body: some View { Group { if s.on { Home() } else { Login() } }.environmentObject(s) }
}

struct Login: View {
    @EnvironmentObject var s: S
    var body: some View { Button("Go") { Svc.shared.go() } }
}

struct Home: View { var body: some View { Text("Home page") } }
