import FlowGraph

struct NeverReleased: Rule {
    let description: RuleDescription = RuleDescription(
        id: "never-released", severity: .warning,
        summary: "A singleton, or a task that never ends, keeps a screen or its model after the screen has gone.",
        remedy: """
            Hand the singleton a weak reference, or take it back when the screen goes away: `deinit` is too late, since \
            it never runs. In a task, capture weakly and unwrap inside the loop, or cancel it when the screen goes away.
            """,
        exemptions: """
            What any method of the screen takes back or cancels, other than `deinit`. What the singleton drops by \
            itself. Screens that last as long as the app. SwiftUI's `task`, which ends with its view.
            """,
        onScans: "Only a scan finds it. It stays a note where the next visit replaces what is kept.",
        isNoteOnScans: true)

    let yieldsToGuesses: Bool = false

    func findings(in context: RuleContext) -> [Finding] { context.audited(.keptAlive, as: description) }
}
