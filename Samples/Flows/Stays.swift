import FlowDescription

/// A booking app of about fifty screens, which is the size at which the map shows its worth.
public let stays = Flow("Stays") {
    Coordinator("App") {
        Root("Main Tabs", when: "signed in")
        Start("Sign-in", as: .root, when: "signed out")
        Root("Main Tabs", after: "Sign-in")
        Screen("Main Tabs", role: .container) {
            Start("Explore", as: .tab)
            Start("Trips", as: .tab)
            Start("Inbox", as: .tab)
            Start("Profile", as: .tab)
        }
    }
    Coordinator("Sign-in") {
        Screen("Welcome") {
            Push("Register", control: "Create account")
            Push("Log In", control: "Log in")
        }
        Screen("Register") {
            Present("Terms", as: .sheet, control: "Terms of use")
            Push("Verify Email", control: "Continue")
        }
        Screen("Log In") {
            Present("Reset Password", as: .sheet, control: "Forgot password?")
            Finish(control: "Log in")
        }
        Screen("Verify Email") {
            Finish(control: "Done")
        }
        Screen("Terms")
        Screen("Reset Password")
    }
    Coordinator("Explore") {
        Screen("Explore") {
            Present("Search", as: .sheet, control: "Where to?")
            Push("Map", control: "Map")
            Present("Filters", as: .sheet, control: "Filters")
            Start("Stay", as: .push, on: "select")
        }
        Screen("Search") {
            Push("Date Picker", control: "Dates")
            Push("Guest Picker", control: "Guests")
            Push("Results", control: "Search")
        }
        Screen("Results") {
            Present("Sort Order", as: .sheet, control: "Sort")
            Present("Filters", as: .sheet, control: "Filters")
            Start("Stay", as: .push, on: "select")
        }
        Screen("Map")
        Screen("Filters")
        Screen("Date Picker")
        Screen("Guest Picker")
        Screen("Sort Order")
    }
    Coordinator("Stay") {
        Screen("Stay") {
            Present("Gallery", as: .sheet, control: "All photos")
            Push("Reviews", control: "Reviews")
            Present("Amenities", as: .sheet, control: "Amenities")
            Push("Host", control: "Meet your host")
            Start("Wish Lists", as: .sheet, control: "Save")
            Start("Booking", as: .sheet, control: "Reserve")
        }
        Screen("Host") {
            Present("Report User", as: .sheet, control: "Report")
            Start("Thread", as: .push, control: "Message")
        }
        Screen("Gallery")
        Screen("Reviews")
        Screen("Amenities")
        Screen("Report User")
    }
    Coordinator("Booking") {
        Screen("Review Booking") {
            Push("Edit Dates", control: "Edit dates")
            Present("Coupon", as: .sheet, control: "Add a coupon")
            Start("Payments", as: .push, control: "Pay with")
            Push("Confirmation", control: "Confirm and pay")
        }
        Screen("Edit Dates")
        Screen("Coupon")
        Screen("Confirmation")
    }
    Coordinator("Trips") {
        Screen("Trips") {
            Push("Past Trips", control: "Past trips")
            Push("Trip", on: "select")
        }
        Screen("Trip") {
            Push("Directions", control: "Directions")
            Push("Receipt", control: "Receipt")
            Present("Change Booking", as: .sheet, control: "Change booking")
            Present("Rate Stay", as: .sheet, control: "Write a review")
            Start("Stay", as: .push, control: "Show listing")
            Start("Thread", as: .push, control: "Message host")
        }
        Screen("Change Booking") {
            Push("New Dates", control: "Dates")
            Push("Cancellation", control: "Cancel booking")
        }
        Screen("Past Trips")
        Screen("Directions")
        Screen("Receipt")
        Screen("Rate Stay")
        Screen("New Dates")
        Screen("Cancellation")
    }
    Coordinator("Inbox") {
        Screen("Inbox") {
            Push("Archive", control: "Archived")
            Start("Thread", as: .push, on: "select")
        }
        Screen("Archive")
    }
    Coordinator("Thread") {
        Screen("Thread") {
            Present("Attachments", as: .sheet, control: "Attach")
            Start("Stay", as: .push, control: "Show listing")
        }
        Screen("Attachments")
    }
    Coordinator("Profile") {
        Screen("Profile") {
            Present("Edit Profile", as: .sheet, control: "Edit")
            Start("Wish Lists", as: .push, control: "Wish lists")
            Start("Payments", as: .push, control: "Payments")
            Start("Settings", as: .push, control: "Settings")
            Present("Help", as: .sheet, control: "Get help")
        }
        Screen("Edit Profile")
        Screen("Help")
    }
    Coordinator("Wish Lists") {
        Screen("Wish Lists")
    }
    Coordinator("Payments") {
        Screen("Payment Methods") {
            Present("Add Card", as: .sheet, control: "Add card")
            Push("Payment History", control: "History")
        }
        Screen("Add Card")
        Screen("Payment History")
    }
    Coordinator("Settings") {
        Screen("Settings") {
            Push("Notifications", control: "Notifications")
            Push("Language", control: "Language")
            Push("Privacy", control: "Privacy")
            Push("Security", control: "Security")
        }
        Screen("Security") {
            Push("Change Password", control: "Change password")
            Present("Two-Step Setup", as: .sheet, control: "Two-step login")
            Present("Delete Account", as: .sheet, control: "Delete account")
        }
        Screen("Notifications")
        Screen("Language")
        Screen("Privacy")
        Screen("Change Password")
        Screen("Two-Step Setup")
        Screen("Delete Account")
    }
    DeepLink("stays://stay/:id", to: "Stay", in: "Stay")
    DeepLink("stays://trip/:id", to: "Trip", in: "Trips")
    DeepLink("stays://thread/:id", to: "Thread", in: "Thread")
}
