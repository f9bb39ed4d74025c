/// The words of a file, found without parsing it. They only say which files are worth parsing.
struct WordIndex: Sendable {
    /// A word after `class`, `struct`, `extension` and their kin.
    struct Heading: Sendable {
        let name: String
        let keyword: Introducer
        let isNested: Bool
        /// With the types around it; `nil` within a function, and deep down.
        var qualifiedName: String?
        /// The words between the name and the brace, outside angle brackets: what it may inherit from.
        var following: [String] = []
    }

    /// What a file's words suggest that it deals with.
    struct Topics: OptionSet, Sendable {
        let rawValue: Int

        /// Coordinators, routers and routes.
        static let navigation: Topics = Topics(rawValue: 1 << 0)
        static let controllers: Topics = Topics(rawValue: 1 << 1)
        static let views: Topics = Topics(rawValue: 1 << 2)
        /// SwiftUI's ways to show another view.
        static let presenting: Topics = Topics(rawValue: 1 << 3)
        /// The app's own screens, or the factories that make them. Only the symbol index can tell.
        static let screens: Topics = Topics(rawValue: 1 << 4)
    }

    private(set) var headings: [Heading] = []
    /// Words after `func`, `var` or `let` outside all braces.
    private(set) var globals: [String] = []
    private(set) var topics: Topics = []
    private var hashes: WordSet = WordSet()
    /// The hash of the outermost type that is being declared or extended.
    private var owner: UInt32 = 0
    /// Its braces do not pair up, so nothing can be said of which type holds what.
    private(set) var isIrregular: Bool = false
    /// The headings whose braces are open, outermost first, each with the number of braces around it.
    private var open: [(heading: Int, depth: Int)] = []

    init(_ bytes: [UInt8]) {
        bytes.withUnsafeBufferPointer { buffer in
            var reader = WordReader(buffer)
            var previous: Introducer?
            var isInHeading = false
            while let word = reader.next() {
                if hashes.insert(word.hash) { topics.formUnion(Self.topics(of: word)) }
                if word.followsBrace {
                    while open.last.map({ $0.depth >= word.leastDepth }) == true { open.removeLast() }
                }
                if word.isInText { continue }
                let introducer = word.followsDot ? nil : Introducer(word.bytes)
                if word.followsBrace || introducer != nil || word.is("where") { isInHeading = false }
                if introducer == nil {
                    isInHeading = note(word, after: word.followsSpace ? previous : nil, isInHeading: isInHeading)
                }
                previous = introducer
            }
            isIrregular = !reader.isBalanced
        }
    }

    func mentions(_ name: String) -> Bool { mentions(hash: WordSet.hash(name)) }

    func mentions(hash: UInt32) -> Bool { hashes.contains(hash) }

    /// Whether `func`, `var` or `let` stands before the name anywhere.
    func mayDeclareMember(_ hash: UInt32) -> Bool { hashes.contains(~hash) }

    /// The same, within the outermost declarations and extensions of one type.
    func mayDeclareMember(_ hash: UInt32, in type: UInt32) -> Bool {
        mayDeclareMember(hash) && (isIrregular || hashes.contains(hash &* 31 &+ type))
    }

    /// Whether the words that follow are still part of a heading.
    private mutating func note(_ word: WordReader.Word, after introducer: Introducer?, isInHeading: Bool) -> Bool {
        switch introducer {
        case .member:
            hashes.insert(~word.hash)
            hashes.insert(word.hash &* 31 &+ owner)
            if !word.isNested { globals.append(word.text) }
            return false
        case let keyword?:
            let outer = open.last.flatMap {
                $0.depth + 1 == word.depth ? headings[$0.heading].qualifiedName : nil
            }
            let name = word.text
            headings.append(
                Heading(
                    name: name, keyword: keyword, isNested: word.isNested,
                    qualifiedName: word.depth == 0 ? name : Self.qualified(name, in: outer)))
            if keyword != .alias { open.append((headings.count - 1, word.depth)) }
            if !word.isNested { owner = word.hash }
            return true
        case nil:
            guard isInHeading, let last = headings.last else { return false }
            if last.keyword == .alias && word.startsLine { return false }
            if last.keyword == .extension && word.followsDot && last.following.isEmpty {
                owner = word.hash
                headings[headings.count - 1] = Heading(
                    name: word.text, keyword: .extension, isNested: true,
                    qualifiedName: Self.qualified(word.text, in: last.qualifiedName))
            } else if !word.isInAngles {
                headings[headings.count - 1].following.append(word.text)
            }
            return true
        }
    }

    /// Each name repeats those around it, so very long ones are left to the parser, which has limits of its own.
    private static func qualified(_ name: String, in outer: String?) -> String? {
        outer.flatMap { $0.utf8.count < 200 ? "\($0).\(name)" : nil }
    }

    private static let suffixes: [(suffix: StaticString, topic: Topics)] = [
        ("oordinator", .navigation), ("oordinating", .navigation), ("oordinatable", .navigation),
        ("Router", .navigation),
        ("router", .navigation), ("Routing", .navigation), ("Route", .navigation), ("Navigator", .navigation),
        ("Wireframe", .navigation), ("Flow", .navigation), ("Stepper", .navigation), ("steps", .navigation),
        ("EnvironmentObject", .navigation),
        ("Controller", .controllers), ("VC", .controllers),
        ("Presentable", .controllers), ("UIStoryboard", .controllers), ("UIWindow", .controllers), ("View", .views),
        ("NavigationLink", .presenting), ("NavigationPath", .presenting), ("NavigationStack", .presenting),
        ("navigationDestination", .presenting), ("sheet", .presenting), ("fullScreenCover", .presenting),
        ("popover", .presenting), ("NavigationView", .presenting), ("TabView", .presenting),
    ]

    private static let suffixesByLastByte: [[(suffix: StaticString, topic: Topics)]] = (UInt8.min...UInt8.max).map {
        byte in
        suffixes.filter { $0.suffix.utf8Start[$0.suffix.utf8CodeUnitCount - 1] == byte }
    }

    private static func topics(of word: WordReader.Word) -> Topics {
        var found: Topics = []
        for entry in suffixesByLastByte[Int(word.bytes.last ?? 0)] where word.hasSuffix(entry.suffix) {
            found.formUnion(entry.topic)
        }
        return found
    }
}
