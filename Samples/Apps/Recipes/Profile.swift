import SwiftUI

/// It hosts SwiftUI screens.
final class ProfileCoordinator {
    let navigation: UINavigationController = UINavigationController()

    func start() {
        let profile: ProfileView = ProfileView(
            onFavorites: { [weak self] in
                self?.navigation.pushViewController(UIHostingController(rootView: FavoritesView()), animated: true)
            },
            onEdit: { [weak self] in
                self?.navigation.present(UIHostingController(rootView: EditProfileView()), animated: true)
            })
        navigation.viewControllers = [UIHostingController(rootView: profile)]
    }
}

struct ProfileView: View {
    let onFavorites: () -> Void
    let onEdit: () -> Void

    var body: some View {
        List {
            Button("Favorites") { onFavorites() }
            Button("Edit") { onEdit() }
        }
    }
}

struct FavoritesView: View {
    var body: some View { Text("No favorites yet") }
}

struct EditProfileView: View {
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View { Button("Save") { dismiss() } }
}
