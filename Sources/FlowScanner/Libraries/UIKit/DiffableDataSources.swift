/// UIKit's diffable data sources: the item of a tapped row is one of those that a snapshot was given.
final class DiffableDataSources: LibraryModel {
    let stage: Stage

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        guard let receiver = call.objects.first, receiver.type.name.contains("DiffableDataSource") else { return nil }
        switch call.name {
        case "appendItems", "insertItems", "append": receiver.contents.formUnion(call.first.known)
        case "apply", "applySnapshotUsingReloadData":
            receiver.contents.formUnion(call.first.objects.flatMap(\.contents))
            return nil
        case "itemIdentifier": return receiver.contents.filter { [$0].carriesRoutes }.nonEmpty?.union([.nothing])
        default: return nil
        }
        return []
    }
}
