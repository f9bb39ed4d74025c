import SwiftUI

struct ExploreView: View {
    @EnvironmentObject private var links: Links
    @StateObject private var catalog = Catalog()
    @State private var query = ""
    @State private var isFiltering = false

    var body: some View {
        NavigationStack(path: $links.path) {
            List {
                Section("Near you") {
                    if catalog.isLoading {
                        ProgressView("Looking for stays")
                    } else {
                        ForEach(catalog.stays) { stay in NavigationLink(value: stay.id) { StayRow(stay: stay) } }
                    }
                }
            }
            .navigationTitle("Explore")
            .searchable(text: $query, prompt: "Where to?")
            .toolbar { Button("Filters") { isFiltering = true } }
            .sheet(isPresented: $isFiltering) { NavigationStack { FiltersView() } }
            .navigationDestination(for: Stay.ID.self) { StayView(id: $0) }
        }
    }
}

struct StayRow: View {
    let stay: Stay

    var body: some View {
        HStack {
            AsyncImage(url: stay.photo)
            VStack(alignment: .leading) {
                Text(stay.name)
                Text(stay.town)
            }
        }
    }
}

struct FiltersView: View {
    enum Place: String, CaseIterable {
        case any = "Any"
        case room = "Room"
        case house = "House"
    }

    @Environment(\.dismiss) private var dismiss
    @State private var place = Place.any
    @State private var wishes: [Bool] = [false, false, false]

    var body: some View {
        Form {
            Section("Type of place") {
                Picker(selection: $place) {
                    ForEach(Place.allCases, id: \.self) { Text($0.rawValue) }
                } label: {
                    EmptyView()
                }
                .pickerStyle(.segmented)
            }
            Section("Must have") {
                Toggle("Kitchen", isOn: $wishes[0])
                Toggle("Free parking", isOn: $wishes[1])
                Toggle("Step-free entry", isOn: $wishes[2])
            }
        }
        .navigationTitle("Filters")
        .toolbar { Button("Close") { dismiss() } }
    }
}

struct StayView: View {
    let id: Stay.ID
    @State private var stay: Stay?
    @State private var isBooking = false

    var body: some View {
        VStack {
            AsyncImage(url: stay?.photo)
            Text(stay?.name ?? "")
            Text(stay?.town ?? "")
            NavigationLink("Reviews") { ReviewsView() }
            LabeledContent("Check-in", value: "From 3 pm")
            LabeledContent("Cancellation", value: "Free")
            Spacer()
            Button("Reserve") { isBooking = true }
        }
        .navigationTitle("Stay")
        .sheet(isPresented: $isBooking) { NavigationStack { BookingView() } }
    }
}

struct ReviewsView: View {
    @StateObject private var catalog = Catalog()

    var body: some View {
        List {
            Section("Most recent") { ForEach(catalog.reviews, id: \.self) { Text($0) } }
        }
        .navigationTitle("Reviews")
    }
}
