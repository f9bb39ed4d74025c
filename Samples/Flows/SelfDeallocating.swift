import FlowDescription

/// Self-deallocating coordinators: no parent stores a child, and its screens' view models keep it alive.
public let selfDeallocating = Flow("Self-deallocating") {
    Coordinator("Trips", type: "TripsCoordinator", ownedBy: .screens) {
        WeakReference(to: .presenter, via: "navigationController")
        Screen("Trips", type: "TripsViewController", viewModel: "TripsViewModel") {
            Push("Trip", on: "select", passing: "trip")
        }
        Screen("Trip", type: "TripViewController", viewModel: "TripViewModel") {
            Start("Booking", as: .sheet, on: "book", passing: "trip")
        }
    }
    Coordinator("Booking", type: "BookingCoordinator", ownedBy: .screens) {
        WeakReference(to: .presenter, via: "navigationController")
        Screen("Dates", type: "DatesViewController", viewModel: "DatesViewModel") {
            StrongReference(from: .viewModel, to: .coordinator, via: "coordinator")
            Push("Review", on: "next", passing: "dates")
            Dismiss(on: "cancel")
        }
        Screen("Review", type: "ReviewViewController", viewModel: "ReviewViewModel") {
            StrongReference(from: .viewModel, to: .coordinator, via: "coordinator")
            Dismiss(on: "confirm")
        }
    }
}
