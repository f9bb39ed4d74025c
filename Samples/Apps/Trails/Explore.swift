import SwiftUI

/// Lists the trails nearby.
struct ExploreView: View {
    @State private var trails = ["Ridge Loop", "Falls Path"]
    @State private var isFiltering = false

    var body: some View {
        List(trails, id: \.self) { trail in
            NavigationLink(trail, value: Route.trail(id: trail))
        }
        .navigationTitle("Explore")
        .toolbar {
            Button {
                isFiltering = true
            } label: {
                Image(systemName: "slider.horizontal.3")
            }
            .accessibilityLabel("Filters")
        }
        .sheet(isPresented: $isFiltering) { FiltersView() }
    }
}

struct FiltersView: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        Button("Apply") { dismiss() }
    }
}

/// Shows one trail, from which a hike starts.
struct TrailView: View {
    let id: String
    @AppStorage("isMember") private var isMember = false
    @State private var isHiking = false
    @State private var isJoining = false

    var body: some View {
        List {
            NavigationLink("trail.weather", value: Route.weather(id: id))
            Button("trail.start") {
                if isMember { isHiking = true } else { isJoining = true }
            }
        }
        .fullScreenCover(isPresented: $isHiking) { HikeView() }
        .sheet(isPresented: $isJoining) { JoinView() }
    }
}

struct WeatherView: View {
    let trailID: String

    var body: some View {
        Text("Clear skies").navigationTitle("Weather")
    }
}

struct HikeView: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        Button("Finish") { dismiss() }
    }
}

struct JoinView: View {
    var body: some View {
        Text("Become a member to record hikes")
    }
}
