import SwiftUI

@main
struct ShelfApp: App {
    var body: some Scene { WindowGroup { ShellView(guide: Guide()) } }
}

enum Phase {
    case welcome, terms, account
}

final class Guide: ObservableObject {
    @Published var phase: Phase

    init() { phase = .welcome }

    func proceed() { phase = .terms }

    func follow(_ url: URL) { if url.host == "account" { phase = .account } }

    @ViewBuilder
    func page(for phase: Phase) -> some View {
        switch phase {
        case .welcome: WelcomeView(guide: self)
        case .terms: TermsView()
        case .account: AccountView()
        }
    }
}

struct ShellView: View {
    @ObservedObject var guide: Guide

    var body: some View {
        NavigationStack { guide.page(for: guide.phase) }.onOpenURL { guide.follow($0) }
    }
}

struct WelcomeView: View {
    let guide: Guide

    var body: some View { Button("Start") { guide.proceed() }.navigationTitle("Welcome") }
}

struct TermsView: View {
    var body: some View { Text("Hello").navigationTitle("Terms") }
}

struct AccountView: View {
    var body: some View { Text("Hello").navigationTitle("Account") }
}
