import FlowGraph
import FlowSupport

/// Says what is on each screen, top to bottom, with its bar first.
///
/// It runs the app's code on the simulation's objects and changes them, so it comes after all else.
struct ScreenSketches {
    struct Sketch {
        let elements: [Graph.Element]
        /// The one that a controller was given as it was set up, as by its presenter.
        let title: String?
    }

    /// Graph JSON allows a little more.
    private static let mostLevels: Int = 12

    private let controls: ControlTexts
    private var leads: [NamedType: Leads] = [:]
    /// What each screen's own code has made for its bar, and the forms' rows.
    private var made: [Instance: [Instance]] = [:]

    init(_ chains: [Handovers.Chain], controls: ControlTexts, objects: [Instance]) {
        self.controls = controls
        for chain in chains { for sender in chain.senders { leads[sender.type, default: Leads()].add(chain) } }
        for object in objects {
            // A write must not set the simulation going again.
            for slot in object.slots where !slot.listeners.isEmpty { slot.listeners = [] }
            if object.isCreated, Self.isBarItem(object) || isFormPart(object), let screen = object.birth.actor.screen {
                made[screen, default: []].append(object)
            }
        }
    }

    /// `parts` are the controllers and views that are inside it.
    func sketch(of screen: Instance, parts: [Instance]) -> Sketch {
        let easel = Easel(for: screen, leads: leads[screen.type] ?? Leads(), controls.texts)
        controls.texts.sitting = easel.sitting
        defer { controls.texts.sitting = nil }
        let body = ([screen] + parts).uniqued(by: \.type).flatMap { unit -> [Graph.Element] in
            guard !unit.type.isExternal else { return [] }
            guard easel.index.role(of: unit.type) != .view else {
                return unit === screen || !easel.index.isSwiftUIView(screen.type)
                    ? SwiftUISketch(easel).elements(of: [.object(unit)], isShown: true) : []
            }
            return elements(ofController: unit, on: easel)
        }
        let bar = easel.bar.isEmpty ? [] : [Graph.Element(.bar, elements: easel.bar.uniqued())]
        return Sketch(
            elements: Self.tidied(bar + body, levels: Self.mostLevels)
                + (easel.isSpent ? [Graph.Element(.text, cut: true)] : []),
            title: title(on: easel))
    }

    private func title(on easel: Easel) -> String? {
        let given = easel.sitting.inscriptions.filter {
            $0.property == "title"
                && ($0.view === easel.screen || $0.view.whole === easel.screen && $0.view.partName == "navigationItem")
        }
        return easel.ask(near: easel.screen) { Localization(texts: easel.texts).text(of: given.flatMap(\.value)) }
    }

    private func elements(ofController controller: Instance, on easel: Easel) -> [Graph.Element] {
        let table = TableSketch(easel: easel, cells: controls.cells)
        let sketch = UIKitSketch(easel, table: controller === easel.screen ? table : nil)
        let found = sketch.elements(ofController: controller)
        let own = made[controller, default: []].uniqued(by: \.origin)
        for item in own.filter(Self.isBarItem) {
            let isSpace = item.arguments.values.tags.contains { $0.name.hasSuffix("Space") }
            var button = sketch.text(of: [item]).element(.button)
            button.opens = easel.leads[item]
            if !isSpace { easel.bar.append(button) }
        }
        let searchBars = easel.sitting.inscriptions.map(\.view).filter { $0.partName == "searchBar" }
        if !searchBars.isEmpty { easel.bar.append(sketch.text(of: searchBars).element(.field)) }
        let form = own.filter(isFormPart).map { part in
            let footer = part.arguments.first { $0.label == "footer" }.flatMap {
                easel.text(of: $0, in: part).fixed.first
            }
            return Graph.Element(
                part.type.name == "Section" ? .section : .row, text: text(ofFormPart: part, on: easel),
                elements: footer.map { [Graph.Element(.text, text: $0)] } ?? [], opens: easel.leads[part])
        }
        return found + (form.isEmpty ? [] : [Graph.Element(.list, elements: form)])
    }

    private func text(ofFormPart part: Instance, on easel: Easel) -> String? {
        guard part.type.name == "Section" else { return controls.text(of: Control(.object(part)), assuming: []) }
        return part.arguments.first.flatMap {
            $0.value.isCallable || $0.label == "footer" ? nil : easel.text(of: $0, in: part).fixed.first
        }
    }

    /// One of Eureka's.
    private func isFormPart(_ object: Instance) -> Bool {
        object.type.isExternal && !object.birth.isRendering && object.type.name.hasSuffix(in: ["Row", "Section"])
            && controls.texts.index.isImported("Eureka")
    }

    private static func isBarItem(_ object: Instance) -> Bool { object.type.name == "UIBarButtonItem" }

    /// Without the sections that are empty, and with what lies too deep on the last level.
    private static func tidied(_ elements: [Graph.Element], levels: Int) -> [Graph.Element] {
        elements.flatMap { element -> [Graph.Element] in
            var tidy = element
            tidy.elements = levels > 1 ? tidied(element.elements, levels: levels - 1) : []
            let deeper = levels > 1 ? [] : tidied(element.elements, levels: 1)
            return (tidy.kind == .section && tidy.text == nil && tidy.elements.isEmpty ? [] : [tidy]) + deeper
        }
    }
}
