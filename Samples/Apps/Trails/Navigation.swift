import SwiftUI

enum Area { case explore, journal }

enum Route: Hashable {
    case trail(id: String)
    case weather(id: String)
}

@Observable
final class Navigation {
    var area = Area.explore
    var path: [Route] = []

    func open(_ url: URL) {
        guard url.host == "trail" else { return }
        path = [.trail(id: url.lastPathComponent)]
    }
}
