import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

struct Person: Codable { var name: String }

class S: ObservableObject {
    @Published var me: Person?
    func fetch() async throws -> Person {
        let (d, _) = try await URLSession.shared.data(from: URL(string: "https://example.com")!)
        return try JSONDecoder().decode(Person.self, from: d)
    }
    func load() async { do { me = try await fetch() } catch { print(error) } }
}

struct Root: View {
    @StateObject private var s = S()
    var body: some View { Group { if s.me != nil { Home() } else { Login() } }.environmentObject(s) }
}

struct Login: View {
    @EnvironmentObject var s: S
    var body: some View { Button("Log in") { Task { await s.load() } } }
}

struct Home: View {
    @EnvironmentObject var s: S
    @State private var e = false
    var body: some View {
        List {
            Button("Edit") { e = true }
            Button("Log out") { s.me = nil }
        }.refreshable { await s.load() }.sheet(isPresented: $e) { Edit() }
    }
}

struct Edit: View {
    @EnvironmentObject var s: S
    var body: some View { Button("Save") { Task { await s.load() } } }
}
