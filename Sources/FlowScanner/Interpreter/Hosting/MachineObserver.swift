/// Hears what a machine does. In the `will` methods it may change the context, for the length of that call.
protocol MachineObserver {
    func willSend(_ name: String, to receivers: Value, _ arguments: [Actual])
    func willInvoke(_ method: Method, on receiver: Atom?)
    func willCall(_ callable: Callable, named name: String?)
    func willInitialize(_ instance: Instance)
    /// The initial value of one of the object's properties is about to be worked out.
    func willSetUp(_ owner: Instance)
    func didMake(_ instance: Instance)
    /// The code has called an initializer, which has not run yet.
    func didConstruct(_ instance: Instance)
    /// A struct has been copied, to be changed.
    func didCopy(_ original: Instance, to copy: Instance)
    /// A closure is called in a property that nothing was seen to set.
    func didCall(unset property: String, of receiver: Atom, _ arguments: [Actual])
    func didAssume(_ value: Value, in slot: Slot)
    func didStore(_ value: Value, in slot: Slot)
    /// `earlier` is what the same event has stored there before; `nil` where nothing is stored.
    func didWrite(_ change: Slot.Change, to slot: Slot, after earlier: Value?)
    /// A property begins or ceases to read as just this value.
    func didPin(_ value: Value)
    func didCompare(_ subject: Value, with other: Value)
    /// Two known texts were held against each other, also by a pattern or a look-up that then failed.
    func didApply(_ test: TextTest, to text: String, with other: String)
    /// A subscript is past the end of a list that is all known, so the real code would trap.
    func didOverrun(_ list: Atom)
    func didMatch(_ value: Value, asCase name: String)
    /// A condition has bound what may be there.
    func didUnwrap(_ value: Value)
    /// One of the object's methods has given a `Bool`, and the context is as where that is true.
    func didTest(by receiver: Instance)
    /// The code goes on where one of several tests holds, each of which has left its own host's part of the context.
    func didHold(oneOf outcomes: [AnyObject?])
    /// One branch of an `if` or a `switch` has run. `didBranch` follows the last.
    func didTakeBranch(giving result: Value)
    func didBranch(_ expression: Expression, in scope: Scope, giving result: Value)
}

extension MachineObserver {
    func willSend(_ name: String, to receivers: Value, _ arguments: [Actual]) {}
    func willInvoke(_ method: Method, on receiver: Atom?) {}
    func willCall(_ callable: Callable, named name: String?) {}
    func willInitialize(_ instance: Instance) {}
    func willSetUp(_ owner: Instance) {}
    func didMake(_ instance: Instance) {}
    func didConstruct(_ instance: Instance) {}
    func didCopy(_ original: Instance, to copy: Instance) {}
    func didCall(unset property: String, of receiver: Atom, _ arguments: [Actual]) {}
    func didAssume(_ value: Value, in slot: Slot) {}
    func didStore(_ value: Value, in slot: Slot) {}
    func didWrite(_ change: Slot.Change, to slot: Slot, after earlier: Value?) {}
    func didPin(_ value: Value) {}
    func didCompare(_ subject: Value, with other: Value) {}
    func didApply(_ test: TextTest, to text: String, with other: String) {}
    func didOverrun(_ list: Atom) {}
    func didMatch(_ value: Value, asCase name: String) {}
    func didUnwrap(_ value: Value) {}
    func didTest(by receiver: Instance) {}
    func didHold(oneOf outcomes: [AnyObject?]) {}
    func didTakeBranch(giving result: Value) {}
    func didBranch(_ expression: Expression, in scope: Scope, giving result: Value) {}
}
