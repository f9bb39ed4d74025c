/// The objects and captured variables of one machine. They form cycles, which it breaks as it ends.
final class Heap {
    /// Fewer new ones than this are not worth looking through.
    private static let batch: Int = 2_000
    private static let mostPasses: Int = 4

    /// In the order of their making.
    private(set) var instances: [Instance] = []
    private var scopes: [Scope] = []
    /// How many of each have been looked through, and were in use then.
    private var survivors: (instances: Int, scopes: Int) = (0, 0)

    deinit {
        for instance in instances { instance.clear() }
        for scope in scopes { scope.variables = [] }
    }

    func add(_ instance: Instance) { instances.append(instance) }

    func add(_ scope: Scope) { if scopes.last !== scope { scopes.append(scope) } }

    /// Frees the variables of the newer closures that are gone.
    func freeUnusedScopes() {
        guard scopes.count > survivors.scopes + Self.batch else { return }
        Self.remove(from: &scopes, after: survivors.scopes) { isKnownUniquelyReferenced(&$0) }
        survivors.scopes = scopes.count
    }

    /// The same for objects too. No code may be running, since a loop counts those that it has made.
    func freeUnused() {
        guard instances.count > survivors.instances + Self.batch, let bystander = instances.first else { return }
        for _ in 0..<Self.mostPasses {
            let count = instances.count + scopes.count
            Self.remove(from: &scopes, after: survivors.scopes) { isKnownUniquelyReferenced(&$0) }
            Self.remove(from: &instances, after: survivors.instances) { Instance.dissolve(&$0, into: bystander) }
            if instances.count + scopes.count == count { break }
        }
        survivors = (instances.count, scopes.count)
    }

    /// Newest first, since an object is mostly held by a newer one, which is freed before the next is asked.
    private static func remove<Element>(
        from list: inout [Element], after start: Int, where isUnused: (inout Element) -> Bool
    ) {
        var kept: [Element] = []
        while list.count > start, var last = list.popLast() {
            if !isUnused(&last) { kept.append(last) }
        }
        list += kept.reversed()
    }
}
