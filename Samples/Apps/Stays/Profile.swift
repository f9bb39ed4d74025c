import SwiftUI

struct ProfileView: View {
    @State private var wantsMessages = true
    @State private var wantsPriceDrops = false

    var body: some View {
        NavigationStack {
            Form {
                Section("Alerts") {
                    Toggle("Messages", isOn: $wantsMessages)
                    Toggle("Price drops", isOn: $wantsPriceDrops)
                }
                Section("Account") {
                    NavigationLink("Security") { Security() }
                    LabeledContent("Language", value: Locale.current.identifier)
                    Button("Log out") {}
                }
            }
            .navigationTitle("Profile")
        }
    }
}

struct Security: UIViewControllerRepresentable {
    func makeUIViewController(context: Context) -> SecurityViewController { SecurityViewController() }
    func updateUIViewController(_ controller: SecurityViewController, context: Context) {}
}
