/// One type of action, with the state and the reducer that go with it. It stands for every store of that type.
final class Feature: Identified {
    /// One case on the way from a parent's action to a child's.
    struct Wrapper {
        let name: String
        var position: Int = 0
        var count: Int = 1
    }

    struct Link {
        unowned let feature: Feature
        /// Outermost first.
        let wrappers: [Wrapper]

        func wrap(_ action: Tagged) -> Tagged {
            wrappers.reversed().reduce(action) { inner, wrapper in
                let payload = (0..<wrapper.count).map {
                    Actual(value: $0 == wrapper.position ? [.tagged(inner)] : [.unknown])
                }
                return Tagged(name: wrapper.name, payload: payload)
            }
        }

        func unwrap(_ action: Tagged) -> [Tagged] {
            wrappers.reduce([action]) { outer, wrapper in
                outer.filter { $0.name == wrapper.name && $0.payload.indices.contains(wrapper.position) }.flatMap(
                    \.payload[wrapper.position].value.tags)
            }
        }
    }

    let action: NamedType
    /// `nil` where a global reducer handles the actions, or only a parent does.
    let reducer: NamedType?
    var state: Instance?
    /// Where the state is an enum: the case that it is set to.
    var stateCase: Slot? { state.flatMap { $0.type.keyword == .enum ? $0.slot("case") : nil } }
    var parents: [Link] = []
    var children: [Link] = []

    init(action: NamedType, reducer: NamedType?) { (self.action, self.reducer) = (action, reducer) }
}
