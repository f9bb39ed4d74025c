import SwiftUI

@main struct SampleApp: App { var body: some Scene { WindowGroup { Home() } } }

struct Home: View {
    @State private var pro = false
    @State private var log = false
    @State private var n = 3
    var body: some View {
        NavigationStack {
            VStack {
                NavigationLink {
                    Plan()
                } label: {
                    VStack {
                        Text("📅").font(.largeTitle)
                        Text("Plan").font(.headline)
                        Text("See your week").font(.caption)
                    }
                }
                Button {
                    pro = true
                } label: {
                    HStack {
                        Text("Go Pro")
                        Spacer()
                        Text("NEW")
                    }
                }
                Tile(emoji: "💧", title: "Log water") { log = true }
            }.sheet(isPresented: $pro) { Pro() }.sheet(isPresented: $log) { Log() }
        }
    }
}

struct Tile: View {
    let emoji: String, title: String
    let action: () -> Void
    var body: some View {
        Button {
            UIImpactFeedbackGenerator(style: .light).impactOccurred()
            action()
        } label: {
            VStack {
                Text(emoji)
                Text(title)
            }
        }
    }
}

struct Plan: View { var body: some View { Text("Plan page") } }

struct Pro: View { var body: some View { Text("Pro page") } }

struct Log: View { var body: some View { Text("Log page") } }
