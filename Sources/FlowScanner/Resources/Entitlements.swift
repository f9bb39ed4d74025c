/// What an app's entitlements say of its universal links.
struct Entitlements: Decodable {
    let linkDomains: [String]

    init(from decoder: any Decoder) throws {
        let plist = try decoder.container(keyedBy: AnyKey.self)
        let (entries, service): ([String], String) = (
            plist["com.apple.developer.associated-domains"] ?? [], "applinks:"
        )
        linkDomains = entries.filter { $0.hasPrefix(service) }.map {
            String($0.dropFirst(service.count).prefix { $0 != "?" })
        }
    }
}
