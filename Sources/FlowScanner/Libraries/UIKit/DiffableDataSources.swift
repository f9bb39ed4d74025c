/// UIKit's diffable data sources: the item of a tapped row is one of those that a snapshot was given.
final class DiffableDataSources: LibraryModel {
    private static let calls: QuickSet<String> = [
        "appendItems", "insertItems", "append", "apply", "applySnapshotUsingReloadData", "itemIdentifier", "snapshot",
    ]

    let stage: Stage

    init(_ stage: Stage) { self.stage = stage }

    func respond(to call: Invocation) -> Value? {
        guard Self.calls.contains(call.name), let receiver = call.objects.first,
            index.isDiffable(receiver.type)
        else { return nil }
        switch call.name {
        case "appendItems", "insertItems", "append":
            let item = receiver.typeArguments.last.map { TypeReference(name: $0.name) }
            let frame = machine.context.trace?.frame
            receiver.contents.formUnion(
                (frame.map { machine.coerce(call.first.elements, to: item, in: $0) } ?? call.first).known)
        case "apply", "applySnapshotUsingReloadData":
            receiver.contents.formUnion(call.first.objects.flatMap(\.contents))
            return nil
        case "snapshot": return [.object(receiver)]
        case "itemIdentifier":
            if case .row(let row) = machine.context.cause.control?.source, let model = row.model {
                return receiver.contents.contains(model) || receiver.contents.isEmpty ? [model] : [.nothing]
            }
            return receiver.contents.filter(\.namesRow).nonEmpty?.union([.nothing])
        default: return nil
        }
        return []
    }
}

extension SymbolIndex {
    /// A diffable data source, the app's subclass of one, or a snapshot.
    func isDiffable(_ type: NamedType) -> Bool {
        libraryNames(of: type).contains { $0.contains("DiffableDataSource") }
    }
}

extension Atom {
    /// An item that says by a case which row it is.
    var namesRow: Bool {
        isTagged
            || object.map { $0.isCreated && !$0.type.isExternal && $0.arguments.containsAtom(where: \.isTagged) }
                == true
    }
}
