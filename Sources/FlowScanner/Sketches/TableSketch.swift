import FlowGraph
import FlowSupport

/// Reads the sections and rows of a table or a collection, by asking for them as UIKit does.
struct TableSketch {
    private typealias Element = Graph.Element

    private static let mostSections: Int = 16
    private static let mostRows: Int = 40

    let easel: Easel
    let cells: CellTexts

    private var machine: Machine { easel.machine }
    private var holders: [Instance] {
        ([easel.screen] + easel.sitting.dataSources.reversed() + easel.screen.helpers).filter { !$0.type.isExternal }
    }

    var elements: [Graph.Element] {
        let wasSettingUp = easel.sitting.isSettingUp
        easel.sitting.isSettingUp = true
        defer { easel.sitting.isSettingUp = wasSettingUp }
        guard let source = holders.first(where: { method(["cellForRowAt", "cellForItemAt"], of: $0) != nil }) else {
            return providedRows + headings(in: nil, of: easel.screen).map { Element(.section, text: $0) }
        }
        let grouping = easel.index.members(named: "numberOfSections", of: source.type).methods.first
        guard let count = grouping.map({ number(from: $0, of: source, in: nil) }) ?? 1, count <= Self.mostSections
        else {
            let titles = headings(in: nil, of: source).map { Element(.section, text: $0) }
            return rows(in: nil, of: source) + titles + footers(in: nil, of: source)
        }
        return (0..<max(count, 1)).map { section in
            let titles = headings(in: section, of: source)
            let others = titles.dropFirst().map { Element(.text, text: $0, occasional: true) }
            return Element(
                .section, text: titles.first,
                elements: others + rows(in: section, of: source) + footers(in: section, of: source))
        }.filter { $0.text != nil || !$0.elements.isEmpty }.uniqued()
    }

    /// A storyboard's sections, with the headers and footers that code gives them.
    func completing(static sections: [Graph.Element]) -> [Graph.Element] {
        let wasSettingUp = easel.sitting.isSettingUp
        easel.sitting.isSettingUp = true
        defer { easel.sitting.isSettingUp = wasSettingUp }
        var position = -1
        return sections.map { section in
            guard section.kind == .section else { return section }
            position += 1
            var whole = section
            let titles = headings(in: position, of: easel.screen)
            whole.text = titles.first ?? section.text
            whole.elements +=
                titles.dropFirst().map { Element(.text, text: $0, occasional: true) }
                + footers(in: position, of: easel.screen)
            return whole
        }
    }

    private func rows(in section: Int?, of source: Instance) -> [Element] {
        guard let maker = method(["cellForRowAt", "cellForItemAt"], of: source) else { return [] }
        let counting = method(["numberOfRowsInSection", "numberOfItemsInSection"], of: source)
        let count = section.flatMap { section in counting.flatMap { number(from: $0, of: source, in: section) } }
        let places: [Int?] = count.flatMap { (1...Self.mostRows).contains($0) ? Array(0..<$0) : nil } ?? [nil]
        return places.flatMap { row in
            let place = Control.Row(screen: nil, place: section.map { ($0, row) })
            let opens = easel.leads[
                [.row(section: section, row: row)] + (row == nil ? [.row(section: nil, row: nil)] : [])]
            return rows(isOne: row != nil, opens: opens, near: source) {
                machine.invoke(maker, on: .object(source), place.arguments(for: maker.declaration))
            }
        }.uniqued()
    }

    /// Those of diffable data sources and of RxCocoa's bindings: each item that was seen, and then any other.
    private var providedRows: [Element] {
        let screen = easel.screen
        let seen =
            screen.helpers.filter { easel.index.isDiffable($0.type) }.flatMap(\.contents)
            + cells.boundItems[screen, default: []]
        let items = seen.filter { $0.isTagged || $0.plain?.text != nil || $0.object?.type.isExternal == false }.uniqued(
            by: \.likeness)
        func rows(for item: Atom) -> [Element] {
            let opens = item == .unknown ? easel.leads[[.row(section: nil, row: nil)]] : []
            let provided = (cells.providers[screen] ?? []).uniqued(by: \.source).flatMap { provider in
                self.rows(isOne: item != .unknown, opens: opens, near: screen) {
                    cells.cell(from: provider, for: [item])
                }
            }
            return provided
                + (cells.binders[screen] ?? []).uniqued(by: \.source).flatMap { binder in
                    self.rows(isOne: item != .unknown, opens: opens, near: screen) {
                        let cell: Value = [.object(machine.makeInstance(of: easel.index.unknownType, .assumed))]
                        return machine.call(binder, [[.unknown], [item], cell].map { Actual(value: $0) })
                    }
                }
        }
        let known = items.prefix(Self.mostRows).flatMap(rows).uniqued()
        let texts = Set(known.flatMap(\.withDescendants).map(\.text))
        return known + rows(for: .unknown).filter { !texts.contains($0.text) }.uniqued()
    }

    /// What is put into a cell as it is made. Where it may be any of the rows, each fixed text is a row.
    private func rows(isOne: Bool, opens: [String], near source: Instance, _ make: () -> Value) -> [Element] {
        let (labels, cells) = inscribed(near: source, make)
        let inner = cells.flatMap { UIKitSketch(easel).elements(of: $0) }
        let hosted = cells.compactMap { $0.existingSlot("contentConfiguration") }.flatMap(\.value).filter {
            $0.object?.type.name == "UIHostingConfiguration"
        }
        let said = Set(labels.flatMap(\.fixed))
        let rest =
            inner.flatMap(\.withDescendants).filter {
                $0.text.map { !said.contains($0) } ?? [.image, .toggle].contains($0.kind)
            }
            .map { Element($0.kind, text: $0.text, occasional: $0.occasional) }.uniqued()
            + SwiftUISketch(easel).elements(of: hosted)
        guard !isOne else {
            return [easel.counting(Easel.control(.row, of: labels.map { $0.element(.text) } + rest, opens: opens))]
        }
        let isData = labels.first?.hasData ?? true
        let fixed = labels.flatMap(\.fixed).uniqued().map {
            Element(.row, text: $0, occasional: isData && said.count < 3)
        }
        let data = Element(.row, elements: rest, opens: opens)
        return (isData ? fixed + [data] : fixed + rest.filter { $0.text != nil }).map(easel.counting)
    }

    private func headings(in section: Int?, of source: Instance) -> [String] {
        let titles = texts(of: ["titleForHeaderInSection", "viewForHeaderInSection"], in: section, of: source)
        guard titles.isEmpty, section == nil || section == 0 else { return titles }
        let providers = easel.screen.helpers.compactMap { $0.existingSlot("supplementaryViewProvider") }
        return providers.flatMap(\.value.functions).flatMap { provider in
            inscribed(near: source) { machine.call(provider, []) }.labels.flatMap(\.fixed)
        }.uniqued()
    }

    private func footers(in section: Int?, of source: Instance) -> [Element] {
        texts(of: ["titleForFooterInSection", "viewForFooterInSection"], in: section, of: source).enumerated().map {
            Element(.text, text: $1, occasional: $0 > 0)
        }
    }

    private func texts(of labels: [String], in section: Int?, of source: Instance) -> [String] {
        labels.flatMap { label in
            ([source] + holders).firstResult { holder in method([label], of: holder).map { (holder, $0) } }.map {
                holder, method in
                var title = ShownText()
                let found = inscribed(near: holder) {
                    let answer = machine.invoke(method, on: .object(holder), arguments(for: method, section))
                    if label.hasPrefix("title") { title = ShownText(answer, easel.texts) }
                    return answer
                }
                return title.fixed + found.labels.flatMap(\.fixed)
            } ?? []
        }.uniqued()
    }

    /// The labels that `make` writes to, in that order, and the views that it gives.
    private func inscribed(near source: Instance, _ make: () -> Value) -> (labels: [ShownText], views: [Instance]) {
        let start = easel.sitting.inscriptions.count
        return easel.ask(near: source) {
            let views = make().objects
            machine.limits.steps += 1_000
            let written = easel.sitting.inscriptions[start...]
            let labels = written.map(\.view).uniqued().map { view in
                written.filter { $0.view === view }.map { ShownText($0.value, easel.texts) }
            }
            return (labels.joined().filter { !$0.isEmpty }, views)
        }
    }

    /// The largest that it may give; `nil` where only a run can tell.
    private func number(from method: Method, of source: Instance, in section: Int?) -> Int? {
        let answer = easel.ask(near: source) {
            machine.invoke(method, on: .object(source), arguments(for: method, section))
        }
        return answer.compactMap { $0.plain?.number }.max().flatMap { $0 > 1 || answer.count == 1 && $0 > 0 ? $0 : nil }
    }

    private func arguments(for method: Method, _ section: Int?) -> [Actual] {
        method.declaration.parameters.enumerated().map {
            Actual(label: $1.label, value: $0 == 1 ? section.map { [.number($0)] } ?? [.unknown] : [.unknown])
        }
    }

    private func method(_ labels: [String], of object: Instance) -> Method? {
        ["tableView", "collectionView"].flatMap { easel.index.members(named: $0, of: object.type).methods }.first {
            $0.declaration.hasBody && $0.declaration.parameters.count == 2
                && labels.contains($0.declaration.parameters[1].label ?? "")
        }
    }
}
