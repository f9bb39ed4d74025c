extension SymbolIndex {
    /// The texts of a controller's static cells, by section. One that makes cells itself may put them anywhere.
    func staticCells(of type: NamedType) -> [[String?]] {
        guard inherits(type, from: "UITableViewController"),
            !members(named: "tableView", of: type).methods.contains(where: {
                $0.declaration.parameters.last?.label == "cellForRowAt"
                    && (!$0.declaration.body.mentionedNames.contains("super")
                        || $0.declaration.body.mentionedNames.contains("dequeueReusableCell"))
            })
        else { return [] }
        return resources.interface(of: type.simpleName)?.cells ?? []
    }
}

/// Finds the text of a row by having the app make its cell, and seeing what it first puts there.
final class CellTexts {
    private struct Question: Hashable {
        let screen: Instance?
        let place: [Int?]
        let model: Likeness?
        let items: [Control.Item]
    }

    private let texts: TextMachine
    /// The closures that data sources and cell registrations were made with, by the screen that made or keeps them.
    private(set) var providers: [Instance: [Callable]] = [:]
    /// Those that RxCocoa's `items` is bound with, which take the item second.
    private(set) var binders: [Instance: [Callable]] = [:]
    /// The items of the fixed lists that those are bound to.
    private(set) var boundItems: [Instance: Value] = [:]
    private let objects: [Instance]
    /// The cases with a payload that are in the sections which the run has left anywhere, by their names.
    private lazy var madeItems: [String: [Tagged]] = {
        let sections = objects.lazy.flatMap(\.slots).filter(\.value.holdsList).flatMap(\.value.elements)
        let items = sections.flatMap { ($0.tagged?.payload ?? $0.object?.arguments ?? []).values.tags }
        return Dictionary(grouping: items.filter { !$0.payload.isEmpty }.uniqued(by: \.position), by: \.name)
    }()
    /// For each provider, the type of the table or the cell that it is given first.
    private var receivers: [Callable: NamedType] = [:]
    private var answers: [Question: String?] = [:]

    init(texts: TextMachine, objects: [Instance]) {
        (self.texts, self.objects) = (texts, objects)
        for table in objects where table.partName == "items()" {
            guard let screen = table.birth.actor.screen else { continue }
            binders[screen, default: []] += table.contents.functions
            boundItems[screen, default: []] += table.contents.filter { !$0.isFunction && $0.object?.isCreated != false }
        }
        var isProviding: QuickTable<ObjectIdentifier, Bool> = QuickTable()
        for object in objects where object.isCreated && isProviding[ObjectIdentifier(object.type)] != false {
            let names = texts.index.libraryNames(of: object.type)
            let provides = names.contains { $0.contains("DataSource") || $0.hasSuffix("CellRegistration") }
            isProviding.insert(provides, for: ObjectIdentifier(object.type))
            guard provides else { continue }
            let hasLibraryLabels = !ArgumentList(object).isDeclared(in: texts.index)
            let closures =
                (object.arguments.filter {
                    $0.isTrailing
                        || hasLibraryLabels && ($0.label?.words.contains("cell") == true || $0.label == "handler")
                }.values + object.contents).functions
            if let provider = closures.first {
                let list = names.contains { $0.contains("Collection") } ? "UICollectionView" : "UITableView"
                receivers[provider] =
                    names[0].hasSuffix("Registration") ? object.typeArguments.first : texts.index.external(list)
            }
            for screen in Set(object.homes + [object.birth.actor.screen].compactMap(\.self)) {
                providers[screen, default: []] += closures.prefix(1)
            }
        }
    }

    func text(of row: Control.Row) -> String? {
        guard row.place?.row != nil || row.model != nil || !row.items.isEmpty else { return nil }
        let question = Question(
            screen: row.screen, place: [row.place?.section, row.place?.row], model: row.model?.likeness,
            items: row.items)
        if let known = answers[question] { return known }
        let answer = fill(row) ?? text(ofStatic: row) ?? row.items.first.flatMap(text(ofItem:))
        answers[question] = .some(answer)
        return answer
    }

    private func text(ofStatic row: Control.Row) -> String? {
        guard let source = row.source, let place = row.place, let position = place.row else { return nil }
        let cells = texts.index.staticCells(of: source.type).dropFirst(place.section).first ?? []
        return position < cells.count ? cells[position] : nil
    }

    /// Where a cell is bound to its item's model through streams: the text that this was made with.
    private func text(ofItem item: Control.Item) -> String? {
        let made =
            item.value.map { [$0] }
            ?? madeItems[item.name, default: []].filter { item.type == nil || $0.type === item.type }
        let found = made.map { tagged in
            texts.query {
                let labels = ViewLabels(texts: texts)
                let model = tagged.payload.first.flatMap { texts.value(of: $0).objects.first }
                return
                    (labels.title(among: ArgumentList(tagged)) ?? model.flatMap {
                        labels.title(among: ArgumentList($0))
                    }
                    ?? model?.arguments.first.map { labels.reading(of: texts.value(of: $0)) })?.text
            }
        }
        return Set(found).count == 1 ? found[0] : nil
    }

    private func fill(_ row: Control.Row) -> String? {
        let sources = [row.source, row.screen].compactMap(\.self) + (row.screen?.helpers ?? [])
        for source in sources.uniqued() where !source.type.isExternal {
            let methods = ["tableView", "collectionView"].flatMap {
                texts.index.members(named: $0, of: source.type).methods
            }
            guard
                let method = methods.first(where: {
                    ["cellForRowAt", "cellForItemAt"].contains($0.declaration.parameters.last?.label)
                        && $0.declaration.hasBody
                })
            else { continue }
            return text(for: row) {
                _ = texts.machine.invoke(method, on: .object(source), row.arguments(for: method.declaration))
            }
        }
        let item: Value =
            row.model.map { [$0] } ?? row.items.first.map {
                [.tagged($0.value ?? Tagged(name: $0.name, type: $0.type))]
            } ?? [.unknown]
        if let binder = row.screen.flatMap({ binders[$0]?.first }) {
            let cell = texts.machine.makeInstance(of: texts.index.unknownType, .assumed)
            return text(for: row) {
                _ = texts.machine.call(binder, [[.unknown], item, [.object(cell)]].map { Actual(value: $0) })
            }
        }
        return row.screen.flatMap { providers[$0] }?.firstResult { provider in
            text(for: row) { _ = cell(from: provider, for: row.source == nil ? [.unknown] : item) }
        }
    }

    /// The last three parameters are the table or the cell, the index path and the item.
    func cell(from provider: Callable, for item: Value) -> Value {
        let first = receivers[provider].map { texts.machine.assume($0) } ?? [.unknown]
        let given = ([[.unknown], first, [.unknown], item] as [Value]).suffix(provider.parameterCount ?? 3)
        return texts.machine.call(provider, given.map { Actual(value: $0) })
    }

    private func text(for row: Control.Row, _ makeCell: () -> Void) -> String? {
        let written = texts.filling(cellFor: row.items, makeCell)
        guard let first = written.first, row.place?.row != nil || row.model != nil || texts.hasUsedItem else {
            return nil
        }
        // Of texts that each depend on a condition, none is fixed.
        let rivals = written.filter {
            $0.guards !== first.guards && first.guards != nil && $0.guards != nil
                && $0.guards?.outer === first.guards?.outer
        }
        let readings = ([first] + rivals.prefix(1)).map { entry in
            texts.query { ViewLabels(texts: texts).reading(of: entry.value) }
        }
        return readings.allSatisfy { $0 == readings[0] } ? readings[0].text : nil
    }
}
