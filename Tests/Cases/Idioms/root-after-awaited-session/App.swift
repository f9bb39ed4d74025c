import FirebaseAuth
import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

@MainActor class AuthModel: ObservableObject {
    @Published var session: FirebaseAuth.User?
    @Published var name: String?
    init() {
        session = Auth.auth().currentUser
        Task { await fetch() }
    }
    func signIn(_ e: String) async throws {
        do {
            let r = try await Auth.auth().signIn(withEmail: e, password: e)
            self.session = r.user
            await fetch()
        } catch { print(error) }
    }
    func fetch() async { name = Auth.auth().currentUser?.displayName }
    func signOut() {
        do {
            try Auth.auth().signOut()
            session = nil
            name = nil
        } catch { print(error) }
    }
}

struct Root: View {
    @StateObject private var auth = AuthModel()
    var body: some View { Group { if auth.session != nil { Home() } else { Login() } }.environmentObject(auth) }
}

struct Login: View {
    @EnvironmentObject var auth: AuthModel
    @State private var email = ""
    var body: some View {
        VStack {
            TextField("Email", text: $email)
            Button {
                Task { try await auth.signIn(email) }
            } label: {
                HStack {
                    Text("Log In")
                    Image(systemName: "arrow.right")
                }
            }.disabled(email.isEmpty)
        }
    }
}

struct Home: View { var body: some View { NavigationStack { NavigationLink("Profile") { Profile() } } } }

struct Profile: View {
    @EnvironmentObject var auth: AuthModel
    var body: some View { Button("Log Out") { auth.signOut() } }
}
