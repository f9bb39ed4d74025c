import SwiftUI

@Observable
final class Router {
    var showsDetail = false
}

final class AppDelegate: NSObject, UIApplicationDelegate {
    let router = Router()
}

@main
struct SampleApp: App {
    @UIApplicationDelegateAdaptor(AppDelegate.self) private var delegate

    var body: some Scene {
        WindowGroup {
            HomeView(router: delegate.router)
                .onOpenURL { url in
                    if url.host == "detail" { delegate.router.showsDetail = true }
                }
        }
    }
}

struct HomeView: View {
    @Bindable var router: Router

    var body: some View {
        Text("Home").sheet(isPresented: $router.showsDetail) { DetailView() }
    }
}

struct DetailView: View {
    var body: some View { Text("Detail") }
}
