import FlowSupport

/// The names in one function, property or line of enum cases, as hashes.
struct DeclarationWords: Sendable {
    enum Kind {
        case function, initializer, property, cases

        init?(_ word: WordReader.Word, after introducer: Introducer?) {
            if introducer == .property || introducer == .function {
                self = introducer == .property ? .property : .function
            } else if word.followsDot {
                return nil
            } else if word.is("init") {
                self = .initializer
            } else if word.is("deinit") || word.is("subscript") {
                self = .function
            } else if word.is("case") {
                self = .cases
            } else {
                return nil
            }
        }
    }

    struct Use: Sendable {
        enum Form: UInt8 {
            case bare, capitalized, member
            /// It declares a local variable.
            case local
            /// Of an argument or a parameter.
            case label
        }

        let name: UInt32
        let form: Form
        /// How many braces and parentheses are open. A member belongs to the last name at its own level.
        let level: UInt16
    }

    /// Stands for UIKit's `show(_:sender:)`, since `show` alone is too common a name to go by.
    static let showWithSender: String = "show:sender"

    let name: UInt32
    let kind: Kind
    /// The heading of the type that it is in.
    let owner: Int?
    /// What stands for its value: a function's result, or a property's wrappers, type and initializer.
    private(set) var gives: [UInt32]
    private(set) var uses: [Use] = []
    private(set) var hasBody: Bool = false
    private var isPastArrow: Bool = false

    init(name: UInt32, kind: Kind, owner: Int?, gives: [UInt32]) {
        (self.name, self.kind, self.owner, self.gives) = (name, kind, owner, kind == .property ? gives : [])
    }

    var isStored: Bool { kind == .property && !hasBody }

    mutating func add(_ word: WordReader.Word, isInBody: Bool, isLocal: Bool) {
        hasBody = hasBody || isInBody
        isPastArrow = isPastArrow || word.followsArrow
        if !hasBody && (kind == .property || kind == .cases || isPastArrow) { gives.append(word.hash) }
        let isParameter = word.precedesColon && !hasBody && kind != .property
        let form: Use.Form =
            word.followsDot
            ? .member
            : isLocal || isParameter
                ? .local : word.precedesColon ? .label : word.bytes[0].isASCIIUppercase ? .capitalized : .bare
        if form == .label, hasBody, word.is("sender"),
            uses.last(where: { $0.level < word.level })?.name == WordSet.hash("show")
        {
            uses.append(Use(name: WordSet.hash(Self.showWithSender), form: .bare, level: UInt16(clamping: word.level)))
        }
        if form != .label { uses.append(Use(name: word.hash, form: form, level: UInt16(clamping: word.level))) }
    }
}
