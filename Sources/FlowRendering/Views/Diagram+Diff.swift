extension Diagram {
    /// Both sides of a diff in one picture, narrowed to the coordinators that changed.
    ///
    /// What was added, removed or changed carries `+`, `−` or `~` besides its colour.
    public init(diff: GraphDiff, direction: Direction = .leftToRight) {
        var options = Options(direction: direction)
        options.foldsWrappers = false
        let builder = ElementBuilder(atlas: Atlas(Topology(diff.union)), marking: Marking(diff))
        self = FlowView(builder, options: options, coordinators: diff.changedCoordinators).diagram
        subtitle = diff.isEmpty ? "No changes to navigation" : diff.tally
        let places = LabelWording.list(diff.changedCoordinators.map(builder.topology.name))
        altText =
            diff.isEmpty ? "\(title): no changes to navigation." : "Changes to \(title): \(subtitle), in \(places)."
    }
}
