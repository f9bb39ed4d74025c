/// Tells apart the screens whose types have one name, as in two modules or private to two files.
struct ScreenLabels {
    private var labels: [NamedType: String] = [:]

    init(_ types: [NamedType]) {
        for namesakes in Dictionary(grouping: Set(types), by: \.name).values where namesakes.count > 1 {
            let paths = namesakes.map { ($0.file?.path ?? "").dropLast(".swift".count).split(separator: "/") }
            // The last part of their paths in which they differ.
            let places = (1...(paths.map(\.count).max() ?? 0) + 1).map { depth in
                paths.map { $0.suffix(depth).prefix(1) }
            }
            let distinct = places.first { Set($0).count == namesakes.count } ?? paths.map { $0[...] }
            for (type, place) in zip(namesakes, distinct) {
                labels[type] = "\(type.name) (\(place.joined(separator: "/")))"
            }
        }
    }

    subscript(screen: Instance) -> String { labels[screen.screenType] ?? screen.screenType.name }
}
