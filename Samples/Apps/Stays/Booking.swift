import SwiftUI

struct BookingView: View {
    @Environment(\.dismiss) private var dismiss
    @State private var arrival = Date.now
    @State private var isForWork = false
    @State private var coupon = ""
    @State private var isConfirmed = false

    var body: some View {
        VStack {
            Form {
                Section("Your trip") {
                    DatePicker("Arrival", selection: $arrival)
                    Toggle("Work trip", isOn: $isForWork)
                }
                Section {
                    TextField("Coupon code", text: $coupon)
                } header: {
                    Text("Payment")
                } footer: {
                    Text("Your card is charged only when the host has accepted the booking.")
                }
            }
            Button("Confirm and pay") { isConfirmed = true }
        }
        .navigationTitle("Review Booking")
        .toolbar { Button("Close") { dismiss() } }
        .navigationDestination(isPresented: $isConfirmed) { ConfirmationView() }
    }
}

struct ConfirmationView: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View {
        VStack {
            Image("Postcard")
            Text("You are going away")
            Text("We have sent the host your request, and will write as soon as there is an answer.")
            Button("Done") { dismiss() }
        }
        .navigationTitle("Confirmation")
    }
}

struct TripsView: View {
    @StateObject private var catalog = Catalog()

    var body: some View {
        NavigationStack {
            List {
                if catalog.stays.isEmpty {
                    Text("No trips yet")
                } else {
                    Section("Coming up") {
                        ForEach(catalog.stays) { stay in
                            NavigationLink {
                                TripView(stay: stay)
                            } label: {
                                StayRow(stay: stay)
                            }
                        }
                    }
                }
            }
            .navigationTitle("Trips")
        }
    }
}

struct TripView: View {
    let stay: Stay
    @State private var message = ""

    var body: some View {
        List {
            StayRow(stay: stay)
            Section("Getting there") {
                Map()
                NavigationLink("Show listing") { StayView(id: stay.id) }
            }
            Section("Your host") { TextField("Write a message", text: $message) }
        }
        .navigationTitle("Trip")
    }
}
