/// What all moves have in common.
///
/// Every move takes these arguments, in this order:
///
/// - `on:` the trigger
/// - `control:` the text that the user taps
/// - `after:` the child coordinator whose finish sets it off
/// - `when:` the condition
/// - `passing:` the data that goes along
/// - `via:` what makes the move, where the coordinator does not
/// - `origin:` for a coordinator's own move, what sets it off
/// - `sender:` for a coordinator's own move, the screen on which the user acted
/// - `guessed:` that a scan did not see it happen
/// - `summary:` a sentence for the docs
///
/// ```swift
/// Push("Receipt", on: "paid", control: "Pay Now", when: "signed in", passing: "order", via: .segue)
/// ```
public struct Move: Sendable {
    /// What a move does to the screens.
    public enum Kind: String, CaseIterable, Sendable {
        case root, push, present, tab, detail, embed, show, select, pop, popToRoot, dismiss, finish
    }

    /// What makes a move, where the coordinator does not.
    public enum Via: String, CaseIterable, Sendable {
        /// A storyboard segue.
        case segue
        /// The view itself, as with a modal that it owns.
        case view
    }

    /// What sets off a coordinator's own move.
    public enum Origin: String, CaseIterable, Sendable {
        /// Starting the coordinator. This is the default without `on:` and `after:`.
        case entry
        /// Something that the coordinator hears of. This is the default with `on:` or `after:`.
        case event
        /// The trigger is not known.
        case unknown
    }

    package let kind: Kind
    package let style: Present.Style?
    package let startsChild: Bool
    package let target: Mention?
    package let coordinator: Mention?
    package let trigger: String?
    package let control: String?
    package let after: Mention?
    package let condition: String?
    package let passing: String?
    package let via: Via?
    package let origin: Origin?
    package let sender: ScreenMention?
    package let lands: ScreenMention?
    package let ownership: Ownership?
    package let guessed: Bool
    package let summary: String?
    package let place: Place

    package init(
        _ kind: Kind, style: Present.Style? = nil, startsChild: Bool = false, target: Mention? = nil,
        coordinator: Mention? = nil, trigger: String?, control: String?, after: Mention?, condition: String?,
        passing: String?, via: Via?,
        origin: Origin?, sender: ScreenMention?, lands: ScreenMention? = nil, ownership: Ownership? = nil,
        guessed: Bool, summary: String?, place: Place
    ) {
        self.kind = kind
        self.style = style
        self.startsChild = startsChild
        self.target = target
        self.coordinator = coordinator
        self.trigger = trigger
        self.control = control
        self.after = after
        self.condition = condition
        self.passing = passing
        self.via = via
        self.origin = origin
        self.sender = sender
        self.lands = lands
        self.ownership = ownership
        self.guessed = guessed
        self.summary = summary
        self.place = place
    }
}
