import FlowGraph

/// What a simulation has yet to run.
final class Agenda {
    /// A closure that was handed to code which may call it at any time.
    struct Callback {
        let callable: Callable
        let holder: Instance?
        let name: String?
        /// The app's own code holds it, and so should be seen to call it.
        let isStored: Bool
        let context: Context
        var control: Control?
    }

    /// The runs of closures of one source for one type of screen, or for none.
    struct Firing: Hashable {
        let source: Callable.Source
        let screen: NamedType?
        let play: LinkPattern.Play?
    }

    /// Work that is done once, however many objects that are alike come up.
    enum Task: Hashable {
        case link(Instance.Origin, routes: [String], from: Likeness?, trigger: String?)
        case helper(NamedType, screen: Instance?)
        case handover(NamedType, screen: Instance?, cases: [String])
        case sweep(NamedType)
        case rerun(Callable.Source)
        case callback(Callable.Source, name: String?, trigger: String?, sender: Instance?, captures: Likeness)
        case subscription(Slot, Callable.Source, captures: Likeness, owner: Likeness?)
        case forwardedStep(at: SourcePosition?, screen: NamedType?)
    }

    var replays: Queue<() -> Void> = Queue()
    var screens: Queue<Instance> = Queue()
    /// Controllers that were made and not shown, which get the chance to be wired and shown first.
    var unshown: Queue<Instance> = Queue()
    var created: [Instance] = []
    /// Views that were handed to another, which gets the chance to show them first.
    var handedViews: Queue<Instance> = Queue()
    /// What a user may set off on a screen.
    var actions: Queue<Callback> = Queue()
    /// Those that an agent or the app's own code holds, which get the chance to be called first.
    var callbacks: Queue<Callback> = Queue()
    /// Objects of the app's that code from outside was given, and may call.
    var handedObjects: Queue<(object: Instance, context: Context)> = Queue()
    /// Objects that screens hold and that can lead to a move.
    var helpers: Queue<Instance> = Queue()
    var agents: Queue<Instance> = Queue()
    /// Runs of agents' methods that only a screen can be calling.
    var delegateCalls: Queue<() -> Void> = Queue()
    /// Runs, with no known cause, of code that may never have been reached.
    var leftovers: Queue<() -> Void> = Queue()
    /// For each closure that an object or a case keeps beside a title, as a row's model does: what that was made with.
    var titledActions: [Callable: ArgumentList] = [:]
    /// For each enum case that is stored in an object with a title: that object.
    var titledCases: [Tagged: Instance] = [:]
    /// For closures that are alike and take arguments: what tells apart the controls that they were given to.
    var controlsOfAction: [Likeness: Set<Likeness>] = [:]
    /// The properties of routers that tabs, paths and sheets are bound to.
    var boundNames: Set<String> = []
    /// What the link was like when a handler last accepted it.
    var acceptedLinks: [Instance: (event: Int, link: LinkPattern)] = [:]
    /// What runs as a screen appears or the app becomes active, and so may take up a link that was kept.
    var linkReaders: [KeptLinks.Reader] = []
    /// The ways in for URLs that were tried with an unknown one, and the real one that is being played.
    var linkEntries: [LinkPlayer.Entry] = []
    /// Of all that the system has handed over, what the code has taken a URL from.
    var linksWithURLs: Set<Instance> = []
    var linkRun: LinkPlayer.Trial?
    /// For each property that has kept a real URL, what may take that up.
    var keptLinkReaders: [Slot: [KeptLinks.Reader]] = [:]
    var firings: [Firing: Int] = [:]
    /// The sources of the agents' closures that code has called, and of those that were run for want of a caller.
    var heard: Set<Callable.Source> = []
    var firedByNoCode: Set<Callable.Source> = []
    /// Grows with all that is put off for later.
    var waiting: Int { replays.total + actions.total + callbacks.total }
    private var done: Set<Task> = []
    /// For each type of screen, those that were explored, by how they are wired.
    var visits: [NamedType: [Likeness: Instance]] = [:]

    /// A body runs only to tell what it would show, so nobody can tap the views that it makes.
    var isSupposing: Bool = false

    /// No screen has been explored yet.
    var isLaunching: Bool { visits.isEmpty }

    /// False where the task has been begun before.
    func begin(_ task: Task) -> Bool { done.insert(task).inserted }
}
