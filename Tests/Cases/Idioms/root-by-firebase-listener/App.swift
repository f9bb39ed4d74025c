import FirebaseAuth
import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

class AuthModel: ObservableObject {
    @Published var user: User?
    init() { Auth.auth().addStateDidChangeListener { [weak self] _, user in self?.user = user } }
    func signIn(_ e: String) {
        Auth.auth().signIn(withEmail: e, password: e) { _, error in if let error { print(error) } }
    }
    func signUp(_ e: String) { Auth.auth().createUser(withEmail: e, password: e) { _, _ in } }
    func signOut() { try? Auth.auth().signOut() }
}

struct Root: View {
    @StateObject private var auth = AuthModel()
    var body: some View { Group { if auth.user != nil { Home() } else { Login() } }.environmentObject(auth) }
}

struct Login: View {
    @EnvironmentObject var auth: AuthModel
    @State private var email = ""
    var body: some View {
        NavigationStack {
            VStack {
                TextField("Email", text: $email)
                Button("Log In") { auth.signIn(email) }
                NavigationLink("Create account") { Signup() }
            }
        }
    }
}

struct Signup: View {
    @EnvironmentObject var auth: AuthModel
    var body: some View { Button("Sign Up") { auth.signUp("a") } }
}

struct Home: View {
    @EnvironmentObject var auth: AuthModel
    var body: some View { Button("Log Out") { auth.signOut() } }
}
