import FlowDescription
import FlowGraph

// Both compiled and read: the ways to spell a type or a constant.

enum Outer {
    struct Inner<Element> {
        struct Leaf {}
    }

    typealias Numbers = Inner<Int>
}

extension Outer {
    enum Extended {}
}

extension Graph {
    enum Foreign {}
}

private struct Hidden {}
private struct Pair<First, Second> {}
private typealias Twice<Element> = Pair<Element, Element>
private typealias Page = FlowDescription.Screen
private let signIn = "Sign In"

enum TypedFixture {
    struct Nested {}
    enum Child {}

    private enum Triggers {
        static let open: String = "open"
    }

    static let style = Present.Style.popover
    static let exits: [any ScreenContent] = [Pop(on: Triggers.open), Finish(after: Child.self)]
    static let web: Screen = .init("Web")
    static var child: Coordinator { Coordinator(Child.self, releasedOn: [.back, Ownership.Exit.finish]) { web } }

    static let flow = FlowDescription.Flow("Typed") {
        let main = "Main"
        Start(main, as: .root)
        Coordinator(main, type: Hidden.self, hasUnknownEntry: true) {
            Screen(Outer.Inner<[Int?]>.self) {
                Present(Outer.Numbers.Leaf.self, as: style, on: TypedFixture.Triggers.open, when: nil)
                Start(Child.self, as: .present)
                StrongReference(from: .presenter, to: .viewModel(of: "Web", in: "TypedFixture.Child"))
            }
            Screen(Outer.Inner<Swift.Int>.Leaf.self) { exits }
            Screen(Outer.Extended.self) { Self.exits }
            Screen(Twice<[String: Hidden]>.self)
            Screen(Pair<Void, (Int, String)>.self)
            Screen(FlowGraph.Graph.Foreign.self)
            Screen(Nested.self, role: .system, body: { Push(signIn) })
            Page(signIn, reporting: .protocol, closures: [Triggers.open, #"raw \n"#])
            [web]
        }
        child
        DeepLink("app://nested", to: Nested.self)
    }
}
