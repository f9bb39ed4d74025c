/// Stands in for the code that a machine cannot see or must not run. `nil` and `false` leave a matter to the machine.
protocol OutsideCode {
    /// The libraries' types whose values are never followed.
    var plainTypes: Set<String> { get }
    /// Whether it takes what async streams are given, to pass it on in `subscribe`.
    var followsStreams: Bool { get }

    /// Answers a call before the app's own code is looked up.
    func intercept(_ name: String, sentTo receiver: Atom, _ arguments: [Actual]) -> Interception?
    /// Answers a call for which the app has no code.
    func respond(to call: Invocation) -> Value
    func read(_ name: String, of receiver: Atom) -> Value?
    /// What an object from outside has for a key or a position.
    func element(of collection: Instance, at key: Value) -> Value?
    /// What a property holds, where the running moment does not know and the host knows better than all its writes say.
    func value(of slot: Slot) -> Value?
    func value(ofVariable position: Int, in scope: Scope) -> Value?
    /// What a `switch` with these cases is over, where the host knows more of that than the code shows.
    func narrowed(_ subject: Value, by cases: [Case]) -> Value
    func handle(_ change: Slot.Change, to name: String, of instance: Instance) -> Bool
    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value?
    /// An initializer from outside the source: that of an external type, or `super.init`.
    func initialize(_ instance: Instance, _ arguments: [Actual])
    func initialValue(of property: Property, in frame: Frame) -> Value?
    /// What a value of a type may be, where it comes from elsewhere. `user` is the object that wants it.
    func assume(_ type: NamedType, isFresh: Bool, for user: Atom?) -> Value
    func assume(_ type: NamedType, written: TypeReference) -> Value?
    /// Whether an object is more to the host than its type says, so that it must not be replaced by an assumed one.
    func isSignificant(_ atom: Atom) -> Bool
    /// Whether an object stands for a text that may be any, the empty one too.
    func isInput(_ object: Instance) -> Bool
    /// What an inherited `init()` passes on to an initializer that the app overrides.
    func impliedArguments(for instance: Instance) -> [Actual]?
    func knowledge(of type: NamedType) -> TypeKnowledge
    /// What `+` gives for two objects from outside.
    func sum(of left: Instance, and right: Instance) -> Value?
    /// Whether a struct is one thing to the host however it is changed, so that a write must not copy it.
    func keepsIdentity(_ instance: Instance) -> Bool
    /// Takes over a `for await` loop, whose body is to be called with each value.
    func subscribe(_ body: Callable, to stream: Instance) -> Bool
}

extension OutsideCode {
    func sum(of left: Instance, and right: Instance) -> Value? { nil }
    var followsStreams: Bool { false }

    func element(of collection: Instance, at key: Value) -> Value? { nil }
    func value(of slot: Slot) -> Value? { nil }
    func value(ofVariable position: Int, in scope: Scope) -> Value? { nil }
    func handle(_ change: Slot.Change, to name: String, of instance: Instance) -> Bool { false }
    func initialize(_ instance: Instance, _ arguments: [Actual]) {}
    func initialValue(of property: Property, in frame: Frame) -> Value? { nil }
    func assume(_ type: NamedType, written: TypeReference) -> Value? { nil }
    func isSignificant(_ atom: Atom) -> Bool { false }
    func impliedArguments(for instance: Instance) -> [Actual]? { nil }
    func isInput(_ object: Instance) -> Bool { false }
    func narrowed(_ subject: Value, by cases: [Case]) -> Value { subject }
    func keepsIdentity(_ instance: Instance) -> Bool { false }
    func subscribe(_ body: Callable, to stream: Instance) -> Bool { false }
}

enum Interception {
    case answered(Value)
    /// The call goes to `respond(to:)`.
    case outside
}

/// What the host knows of a library's type, or of one that inherits from it.
enum TypeKnowledge {
    case unfamiliar
    /// Its objects are told apart, and the app's types may inherit from it unseen.
    case followed
    /// The app's types inherit from it only where they say so.
    case exact
    /// Making one with no arguments gives an empty collection.
    case collection
    /// A text stands for each of its objects.
    case text
}
