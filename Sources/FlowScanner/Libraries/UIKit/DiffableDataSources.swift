/// UIKit's diffable data sources: the item of a tapped row is one of those that a snapshot was given.
final class DiffableDataSources: LibraryModel {
    private static let calls: QuickSet<String> = [
        "appendItems", "insertItems", "append", "apply", "applySnapshotUsingReloadData", "itemIdentifier",
    ]

    let stage: Stage

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        guard Self.calls.contains(call.name), let receiver = call.objects.first,
            receiver.type.name.contains("DiffableDataSource")
        else { return nil }
        switch call.name {
        case "appendItems", "insertItems", "append": receiver.contents.formUnion(call.first.known)
        case "apply", "applySnapshotUsingReloadData":
            receiver.contents.formUnion(call.first.objects.flatMap(\.contents))
            return nil
        case "itemIdentifier":
            if case .row(let row) = machine.context.cause.control?.source, let model = row.model { return [model] }
            return receiver.contents.filter(\.carriesRoute).nonEmpty?.union([.nothing])
        default: return nil
        }
        return []
    }
}
