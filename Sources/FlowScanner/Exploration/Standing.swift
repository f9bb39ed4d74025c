/// What an object is to the navigation that is being explored.
final class Standing {
    /// That of every object which has none of its own yet. Nothing writes to it.
    nonisolated(unsafe) fileprivate static let blank: Standing = Standing()

    /// The screens that hold it.
    var homes: [Instance] = []
    /// For a screen: the objects that it holds, and that act for it.
    var helpers: [Instance] = []
    /// For a screen or a part: the app's SwiftUI views in it, and the rows of its tables.
    var parts: [Instance] = []
    var rows: [Control.Row] = []
    /// For such a part: the one like it that was explored in its place, and those that it was explored in place of.
    var lender: Instance?
    var borrowers: [Instance] = []
    /// For a SwiftUI view: what it puts into the environment of those inside it.
    var supplies: [Likeness] = []
    /// For a SwiftUI view of the app's: what its body gave.
    var body: Value = []
    /// For a screen: the one like it that was explored in its place.
    var original: Instance?
    /// For a screen: the object that a library says it belongs to.
    var owner: Instance?
    /// It is no screen, and has made or shown some. These are the ones that it made.
    var isAgent: Bool = false
    var screens: [Instance] = []
    /// A SwiftUI view that gives way to the screens in it.
    var isFrame: Bool = false
    /// A controller that has put views of its own into its view.
    var hasContent: Bool = false
    /// A controller whose view is one of a stack view's, and so a section of another screen.
    var isStacked: Bool = false
    /// A controller that fills a clear window above the app's.
    var isOverlay: Bool = false
    /// For a UIKit view: those that were added to it, in their order.
    var subviews: [Instance] = []
    /// The agents' state as the screen was shown, which still holds while the user is on it.
    var stateWhenShown: [Slot: Value] = [:]
    /// For one of SwiftUI's containers: the view of the app that it is the body of, and is drawn as.
    var namesake: NamedType?
    /// It is given to a link as its destination, and so is no part of the screen that makes it.
    var isDestination: Bool = false
    /// A library calls it for the sake of navigation, so all of its code runs.
    var isFollowed: Bool = false
    /// A path or a sheet is bound to one of its properties.
    var isRouter: Bool = false
    /// It is what the system hands to the app when that is opened from outside.
    var isLink: Bool = false
    /// It is explored with just what it was given, and so does not stand for others of its type.
    var standsAlone: Bool = false
    var captions: [Control.Caption] = []
    /// For a UIKit view: the calls to the app's own methods of it, which run only once its text is wanted.
    var postponedCalls: [Invocation] = []
    /// The controls that send it a selector.
    var senders: [(selector: String, control: Instance)] = []
    /// For a SwiftUI view: what a tap on it runs.
    var tapActions: [Callable] = []
    /// For an action object or a gesture: the view that runs it.
    var button: Instance?
    /// The property through which a storyboard or a XIB gives it.
    var outlet: (owner: NamedType, name: String)?
}

extension Instance {
    /// The bits of `hostMarks` above those of the role.
    private enum Mark: UInt16 {
        case wired = 0x100
        case steering = 0x200
        case shared = 0x400
    }

    /// What its type is, once that has been asked.
    var knownRole: TypeRole? {
        get { TypeRole(rawValue: UInt8(truncatingIfNeeded: hostMarks)) }
        set { hostMarks = hostMarks & 0xFF00 | UInt16(newValue?.rawValue ?? 0) }
    }

    /// It holds something through which an agent can be reached.
    var isWired: Bool {
        get { self[.wired] }
        set { self[.wired] = newValue }
    }

    /// Its code runs on the app's behalf, whichever screen calls it.
    var steers: Bool {
        get { self[.steering] }
        set { self[.steering] = newValue }
    }

    /// It serves the whole app, and no one screen.
    var isShared: Bool {
        get { self[.shared] }
        set { self[.shared] = newValue }
    }

    private subscript(mark: Mark) -> Bool {
        @inline(__always) get { hostMarks & mark.rawValue != 0 }
        @inline(__always) set { hostMarks = newValue ? hostMarks | mark.rawValue : hostMarks & ~mark.rawValue }
    }

    /// Only this host gives a machine's objects anything to carry.
    private var standing: Standing { hostPart.map { unsafeDowncast($0, to: Standing.self) } ?? Standing.blank }

    subscript<Part>(dynamicMember path: ReferenceWritableKeyPath<Standing, Part>) -> Part {
        @inline(__always) get { standing[keyPath: path] }
        @inline(__always) _modify {
            if hostPart == nil { hostPart = Standing() }
            yield &standing[keyPath: path]
        }
    }

    var screenType: NamedType { standing.namesake ?? type }

    var likenessOfState: Likeness {
        Likeness([], Int(bitPattern: standing.stateWhenShown.values.reduce(UInt(0)) { $0 ^ $1.likeness.quickHash }))
    }

    /// It is made for one screen or flow, and is no service of the whole app.
    var isOwn: Bool { isCreated && !type.isExternal && !isShared }

    /// Whether it is explored as a screen, or was passed over as being like one that is.
    var isVisited: Bool { standing.homes.first === self }

    /// Its body was read and gave nothing, as where a limit cut it short.
    var hasUnknownBody: Bool { standing.body == [.unknown] }

    /// Itself, the view or screen whose code made it, and so on.
    var makers: some Sequence<Instance> {
        sequence(first: self) { $0.birth.actor.screen === $0 ? nil : $0.birth.actor.screen }
    }

    /// An own object that others can watch, as a view model is.
    func isModel(in index: SymbolIndex) -> Bool {
        isOwn && (index.reach(of: type).contains(.signals) || type.isObservable)
    }
}
