/// What the user taps. Its text is worked out only if it leads somewhere, once the simulation has ended.
final class Control: Identified {
    enum Source {
        /// A button, a link, a menu item, or a view that has one inside. `action` is the closure that it runs.
        case object(Instance, action: Callable? = nil)
        /// The arguments beside an action, innermost call first.
        case arguments([ArgumentList])
        /// A selector, which code or a storyboard connects.
        case action(String, of: Instance)
        case tab(Instance)
        case row(Row)
        case text(String)
        /// A storyboard's button that has an outlet, with the text that it has there.
        case outlet(String, of: Instance, designed: String?)
    }

    /// A row of a table or a collection, by its place or by the cases that its item was seen to be.
    struct Row {
        let screen: Instance?
        /// The object that is likeliest to make its cell.
        var source: Instance?
        var place: (section: Int, row: Int?)?
        /// What a diffable data source has for it.
        var model: Atom?
        var items: [Item] = []
        /// The object that has its title, beside the case that was sent.
        var titled: Instance?
        /// What the last case carries, where several were matched at once. Each may be made for another row.
        var carried: [Instance] = []
        /// Those of them that carry a closure. The one that is called says which row was tapped.
        var rivals: [Tagged] = []

        var indexPath: Value {
            place.map { place in
                place.row.map { Value(.indexPath([place.section, $0])) }
                    ?? Value(tuple: [
                        ("section", [.number(place.section)]), ("row", [.unknown]), ("item", [.unknown]),
                    ])
            } ?? [.unknown]
        }

        /// For one of the methods that UIKit calls with a table and an index path.
        func arguments(for function: Function) -> [Actual] {
            function.parameters.enumerated().map { Actual(label: $1.label, value: $0 == 1 ? indexPath : [.unknown]) }
        }
    }

    struct Item: Hashable {
        let name: String
        /// `nil` where only the case's name is known.
        let type: NamedType?
        /// With its payload, where the run saw that.
        var value: Tagged?
    }

    /// A text that a modifier or a setter gives to a view.
    struct Caption {
        enum Role {
            case title, icon, accessibility, identifier, tab, screenTitle, overlay
            /// A closure that is handed the view, or its cell, to fill in.
            case setUp
        }

        let role: Role
        let argument: Actual
    }

    private static let titledModifiers: Set<String> = ["alert", "confirmationDialog"]

    let source: Source

    init(_ source: Source) { self.source = source }

    var standsForAnyRow: Bool {
        if case .row(let row) = source { row.place?.row == nil && row.model == nil } else { false }
    }

    /// The row that one of several objects was made for, where this stands for all of theirs.
    func row(for made: Instance) -> Control? {
        guard case .row(let row) = source, row.carried.contains(made), let own = made.birth.cause.control,
            case .row(let earlier) = own.source, earlier.screen === row.screen, !earlier.items.isEmpty
        else { return nil }
        return own
    }

    /// The row whose case carries the closure, where this stands for several.
    func row(running action: Callable) -> Control? {
        guard case .row(var row) = source, let last = row.items.indices.last,
            case let owners = row.rivals.filter({ $0.payload.values.contains(.function(action)) }), owners.count == 1
        else { return nil }
        (row.items[last].value, row.rivals) = (owners[0], [])
        return Control(.row(row))
    }

    /// Whether the first argument of a call to a library is what the user reads.
    static func isTitle(_ argument: Actual, of call: String?) -> Bool {
        argument.label.map { $0 == "title" || $0 == "withTitle" }
            ?? call.map { ViewLabels.titled.contains($0) || titledModifiers.contains($0) } ?? false
    }

    /// `UIButton.Configuration.plain()` and its like make an object that texts are then put into.
    static func configuration(madeBy call: Invocation, in machine: Machine) -> Value? {
        guard call.arguments.isEmpty, let type = call.receivers.types.first, type.isExternal,
            ["Configuration", "UIListContentConfiguration"].contains(type.simpleName)
        else { return nil }
        return [.object(machine.makeInstance(of: type, .created))]
    }

    /// An action with no title of its own goes by its button's.
    static func note(_ actions: Value, runBy button: Instance) {
        for action in actions.objects where action.arguments["title"] == nil { action.button = button }
    }
}
