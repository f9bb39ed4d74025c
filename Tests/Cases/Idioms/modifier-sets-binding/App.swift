import SwiftUI

@main
struct MainApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}

struct RowMenu: ViewModifier {
    @Binding var isShown: Bool

    func body(content: Content) -> some View {
        content.contextMenu { Button("Open") { isShown = true } }
    }
}

extension View {
    func rowMenu(isShown: Binding<Bool>) -> some View { modifier(RowMenu(isShown: isShown)) }
}

struct HomeView: View {
    @State private var isShown = false

    var body: some View {
        Text("Row")
            .rowMenu(isShown: $isShown)
            .sheet(isPresented: $isShown) { DetailView() }
    }
}
