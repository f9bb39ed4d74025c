extension Graph {
    /// Whether it is a scan whose flow view would be a tangle: that of an app with no coordinators, or many screens.
    package var readsBestAsMap: Bool { coverage != nil && (coordinators.allSatisfy(\.implied) || screens.count > 40) }
}
