/// What one library does that the app's source cannot show.
///
/// Every requirement has a default that declines, so a model implements only what it knows.
protocol LibraryModel: AnyObject {
    /// The library's names through which code can bear on navigation. Code that leads to none of them is not run.
    static var vocabulary: Vocabulary { get }

    var stage: Stage { get }

    /// `nil` where the app has nothing to do with the library.
    init?(_ stage: Stage)

    /// Answers a call before the app's own code is looked up.
    func intercept(_ call: Invocation) -> Interception?
    /// Answers a call for which the app has no code.
    func respond(to call: Invocation) -> Value?
    func read(_ name: String, of instance: Instance) -> Value?
    /// The same for a binding or an enum case.
    func read(_ name: String, ofValue atom: Atom) -> Value?
    /// Takes over a `for await` loop over one of the library's streams.
    func subscribe(_ body: Callable, to stream: Instance) -> Bool
    /// Takes over a write to a property.
    func handle(_ change: Slot.Change, to name: String, of instance: Instance) -> Bool
    /// Gives something other than a new object for `Type(…)`.
    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value?
    /// Stands in for an initializer outside the source, also where it is called as `super.init`.
    func initialize(_ instance: Instance, _ arguments: [Actual]) -> Bool
    /// What a value of one of the library's types is, where it comes from outside.
    func assume(_ type: NamedType, written: TypeReference) -> Value?
    /// What one of the library's property wrappers gives.
    func initialValue(of property: Property, in frame: Frame) -> Value?
    /// Shows an object in the library's own way, and says whether it was a screen.
    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool?
    /// A branch in a view's body read `slots`; `rerun` evaluates it again.
    func didBranch(on slots: [Slot], giving result: Value, switchingOn subject: Value?, rerun: @escaping () -> Value)
    /// A view's body reads the property.
    func value(whileRendering slot: Slot) -> Value?
    /// Something has been stored in the property.
    func didStore(in slot: Slot)
    /// A property with a wrapper has been written.
    func didWrite(_ change: Slot.Change, toWrapped slot: Slot)
    /// An event has created the object.
    func notice(_ instance: Instance)
    /// Does on a screen what the library lets a user do.
    func explore(_ screen: Instance)
}

extension LibraryModel {
    static var vocabulary: Vocabulary { Vocabulary() }

    var machine: MachineView { stage.machine }
    var index: SymbolIndex { stage.index }

    func intercept(_ call: Invocation) -> Interception? { nil }
    func respond(to call: Invocation) -> Value? { nil }
    func read(_ name: String, of instance: Instance) -> Value? { nil }
    func handle(_ change: Slot.Change, to name: String, of instance: Instance) -> Bool { false }
    func subscribe(_ body: Callable, to stream: Instance) -> Bool { false }
    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? { nil }
    func initialize(_ instance: Instance, _ arguments: [Actual]) -> Bool { false }
    func assume(_ type: NamedType, written: TypeReference) -> Value? { nil }
    func initialValue(of property: Property, in frame: Frame) -> Value? { nil }
    func place(_ object: Instance, _ manner: Manner, on container: Instance?) -> Bool? { nil }
    func didBranch(on slots: [Slot], giving result: Value, switchingOn subject: Value?, rerun: @escaping () -> Value) {}
    func value(whileRendering slot: Slot) -> Value? { nil }
    func didStore(in slot: Slot) {}
    func didWrite(_ change: Slot.Change, toWrapped slot: Slot) {}
    func notice(_ instance: Instance) {}
    func read(_ name: String, ofValue atom: Atom) -> Value? { nil }
    func explore(_ screen: Instance) {}
}
