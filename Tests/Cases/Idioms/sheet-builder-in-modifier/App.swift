import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

struct Drawer<Inside: View>: ViewModifier {
    let inside: () -> Inside

    func body(content: Content) -> some View {
        content.sheet(isPresented: .constant(true)) { inside().presentationDetents([.medium]) }
    }
}

extension View {
    func drawer<Inside: View>(@ViewBuilder inside: @escaping () -> Inside) -> some View {
        modifier(Drawer(inside: inside))
    }
}

struct HomeView: View {
    var body: some View { Text("Map").drawer { PlacesView() } }
}

struct PlacesView: View {
    @State private var isAdding = false

    var body: some View {
        Button("Add") { isAdding = true }.sheet(isPresented: $isAdding) { NewPlaceView() }
    }
}

struct NewPlaceView: View {
    var body: some View { Text("New place") }
}
