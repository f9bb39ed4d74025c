/// The colour that tells one coordinator from its neighbours.
enum Hue: String, CaseIterable, Sendable {
    case neutral, blue, teal, amber, pink, violet, green, cyan, red

    /// Red is kept for faults.
    private static let rotation: [Hue] = [.violet, .blue, .teal, .pink, .cyan, .amber, .green]

    /// For what must stand out from grey.
    var accent: Hue { self == .neutral ? .blue : self }

    /// Depends on nothing but the parent, so that a new coordinator leaves the colours of other branches alone.
    func child(at position: Int) -> Hue {
        let start = Self.rotation.firstIndex(of: self).map { ($0 + 3) % Self.rotation.count } ?? 0
        let others = (Self.rotation[start...] + Self.rotation[..<start]).filter { $0 != self }
        return others[position % others.count]
    }
}
