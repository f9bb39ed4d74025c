import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Home() } } }

struct Home: View {
    @AppStorage("s") var show = false
    var body: some View {
        NavigationStack { NavigationLink("P") { Prefs() } }.fullScreenCover(isPresented: $show) { Intro() }
    }
}

struct Prefs: View {
    @AppStorage("s") var show = false
    var body: some View { Button("Go") { show = true } }
}

struct Intro: View { var body: some View { Text("Intro page") } }
