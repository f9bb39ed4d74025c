import SwiftUI

struct Member: Codable { let id: Int }

class API {
    static let shared = API()
    func login(completion: @escaping (Result<Member, Error>) -> Void) {
        URLSession.shared.dataTask(with: URL(string: "https://example.com")!) { data, _, error in
            if let error {
                completion(.failure(error))
                return
            }
            guard let data, let m = try? JSONDecoder().decode(Member.self, from: data) else { return }
            completion(.success(m))
        }.resume()
    }
}

class Session: ObservableObject {
    @Published var member: Member?
    @Published var busy = false
    @Published var error = ""
    var isIn: Bool { member != nil }
    func login() {
        busy = true
        API.shared.login { [weak self] r in
            DispatchQueue.main.async {
                self?.busy = false
                switch r {
                case .success(let m): self?.member = m
                case .failure(let e): self?.error = e.localizedDescription
                }
            }
        }
    }
}

@main struct A: App {
    @StateObject private var s = Session()
    var body: some Scene {
        WindowGroup { if s.isIn { Home().environmentObject(s) } else { Login().environmentObject(s) } }
    }
}

struct Login: View {
    @EnvironmentObject var s: Session
    var body: some View { Button(action: s.login) { if s.busy { ProgressView() } else { Text("Log in") } } }
}

struct Home: View {
    @EnvironmentObject var s: Session
    @State private var ask = false
    var body: some View { Button("Log out") { s.member = nil } }
}
