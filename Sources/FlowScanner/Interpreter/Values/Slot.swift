import FlowGraph

/// A stored property, or the values that pass through a stream. It holds all that was ever put there.
final class Slot: Identified {
    /// One write, and the circumstances in which it was made.
    struct Change {
        let manner: WriteManner
        /// What was assigned or added.
        let value: Value
        let context: Context
    }

    let name: String
    let nameHash: UInt
    var owner: Instance
    var field: Field?
    var value: Value = []
    /// What it holds just now, where the running moment knows that.
    var cell: Cell?
    /// The object of one of the app's own property wrappers.
    var wrapper: Instance?
    /// What the running event wrote, which a later read in that event sees alone.
    var recent: (event: Int, value: Value, wasRead: Bool)?
    /// While observers of a write run, they see just what was written.
    var pinned: Value?
    /// What its running `didSet` began with, which stands where unseen code has since had a chance to write.
    var observed: Value?
    /// What the first few assignments gave it, for a host that works them out again.
    var written: [Written] = []
    /// Kept so that a listener hears of writes made before it was added.
    private(set) var changes: [Change] = []
    private(set) var isAddedTo: Bool = false
    private(set) var isTakenFrom: Bool = false
    /// Enum cases were written after `changes` was full.
    var hasLostCases: Bool = false
    var hasInitialValue: Bool = false
    var notificationDepth: UInt8 = 0
    var listeners: [(Change) -> Void] = []

    init(name: String, owner: Instance) {
        (self.name, nameHash) = (name, name.quickHash)
        self.owner = owner
    }

    var isWeak: Bool { field?.declaration.modifiers.contains(.weak) ?? false }

    var isConstant: Bool { field?.declaration.modifiers.contains(.constant) ?? false }

    /// A wrapper that is given a binding stands for the property that the binding is to.
    var isWrapped: Bool { field?.declaration.wrappers.isEmpty == false }

    func keep(_ change: Change) {
        changes.append(change)
        (isAddedTo, isTakenFrom) = (isAddedTo || change.manner == .add, isTakenFrom || change.manner == .removeOne)
    }

    func clear() {
        (written, cell, wrapper) = ([], nil, nil)
        (value, recent, pinned, changes, listeners) = ([], nil, nil, [], [])
    }
}
