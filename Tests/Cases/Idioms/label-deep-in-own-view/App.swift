import SwiftUI

@main
struct Weather: App {
    var body: some Scene { WindowGroup { NavigationStack { Home() } } }
}

struct Home: View {
    var body: some View {
        List { NavigationLink(destination: Units()) { Line(caption: "Measures", icon: Image("ruler")) } }
            .navigationTitle("Weather")
    }
}

struct Units: View {
    var body: some View { Text("Celsius").navigationTitle("Units") }
}

struct Line: View {
    let caption: String
    var icon: Image?

    var body: some View { Group { ZStack { Group { Group { card } } } } }

    private var card: some View {
        VStack {
            HStack {
                HStack {
                    if let icon { icon }
                    VStack { Text(caption) }
                }
                Spacer()
            }
        }
    }
}
