import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Root() } } }

enum Step: Int, CaseIterable { case welcome, name, goal }

class Flow: ObservableObject {
    @Published var step = Step.welcome
    func next() {
        guard let n = Step(rawValue: step.rawValue + 1) else { return }
        withAnimation { step = n }
    }
}

struct Root: View {
    @StateObject private var f = Flow()
    var body: some View {
        switch f.step {
        case .welcome: Welcome(f: f)
        case .name: Name(f: f)
        case .goal: Goal()
        }
    }
}

struct Welcome: View {
    @ObservedObject var f: Flow
    var body: some View { Button("Start") { f.next() } }
}

struct Name: View {
    @ObservedObject var f: Flow
    var body: some View { Button("Next") { f.next() } }
}

struct Goal: View { var body: some View { Text("Goal page") } }
