import FlowSupport

/// A `target` that names none of the folder's apps.
struct UnknownApp: Error {
    let name: String
    let apps: [String]

    var reason: String {
        let known = apps.isEmpty ? ", nor any other" : ", only \(listed(apps, limit: 20))"
        return "it has no iOS app named \(name.quoted)\(known)\(Suggestion.hint(for: name, among: apps))"
    }
}
