import FlowGraph

/// Whatever can hold a reference: an object, a struct, a closure or a variable. Only `Memory` changes one.
final class Thing: Identified {
    enum Kind {
        /// Its initializer ran.
        case made
        /// It has one of the app's types, and a past that is not known.
        case standIn
        /// Something of a library's, of which only what the app puts into it is known.
        case opaque
        case variable
        case closure(Method)
        /// A method as a value. Its one cell is the receiver.
        case method(String)
    }

    struct Marks: OptionSet {
        let rawValue: UInt16

        static let mayBeAbsent: Marks = Marks(rawValue: 1 << 0)
        /// Code that the rehearsal does not run may hold it.
        static let foreign: Marks = Marks(rawValue: 1 << 1)
        /// A call returned it, so that as a stream it may end by itself.
        static let mayEnd: Marks = Marks(rawValue: 1 << 2)
        /// It was made for the rehearsal, and its real maker may have set any of its variables.
        static let unwired: Marks = Marks(rawValue: 1 << 3)
        /// A stand-in whose initializer runs when it is first used.
        static let awaitsInit: Marks = Marks(rawValue: 1 << 4)
        static let holdsOurs: Marks = Marks(rawValue: 1 << 5)
        static let freed: Marks = Marks(rawValue: 1 << 6)
        /// It stands for a delegate or a callback: whoever is behind it may do anything.
        static let outward: Marks = Marks(rawValue: 1 << 7)
        /// A property's initial value, which its holder makes once.
        static let fixture: Marks = Marks(rawValue: 1 << 8)
        static let loaded: Marks = Marks(rawValue: 1 << 9)
        /// A view controller that was popped, dismissed or replaced.
        static let gone: Marks = Marks(rawValue: 1 << 10)
        static let appeared: Marks = Marks(rawValue: 1 << 11)
        static let coordinator: Marks = Marks(rawValue: 1 << 12)
        /// A closure that a task runs.
        static let task: Marks = Marks(rawValue: 1 << 13)
        /// A stream that is known never to finish.
        static let endless: Marks = Marks(rawValue: 1 << 14)
    }

    /// A class, since searches of the heap pass them around all the time.
    final class Cell {
        let name: String
        fileprivate let nameHash: UInt
        let value: Datum
        let strength: Reference.Strength
        /// Where it was written.
        let place: CodeLine?
        let field: Field?
        /// The things in its value, where that is not just one.
        private let several: [Thing]

        init(
            name: String, value: Datum, strength: Reference.Strength = .strong, place: CodeLine? = nil,
            field: Field? = nil
        ) {
            (self.name, self.value, self.place, self.field) = (name, value, place, field)
            (nameHash, several) = (name.quickHash, value.thing == nil ? value.things : [])
            // What `.init(…)` of a type that is not known does with its arguments is not known either.
            self.strength = strength == .strong && !several.isEmpty && value.hasUntypedTag ? .unknown : strength
        }

        var holdsOurs: Bool { value.thing?.isOurs ?? several.contains(where: \.isOurs) }

        func forEachThing(_ visit: (Thing) -> Void) {
            if case .thing(let thing) = value { visit(thing) } else { several.forEach(visit) }
        }
    }

    /// Later things have higher ones.
    let serial: Int
    let kind: Kind
    let type: NamedType
    let origin: CodeLine?
    /// The coordinator whose code, or whose screen's code, made it.
    let maker: Thing?
    var cells: [Cell] = []
    var marks: Marks
    /// The number of the last search that came by.
    var stamp: Int = 0
    /// How many things that search had met before.
    var order: Int = 0
    /// What its type is, once that has been asked.
    var knownRole: TypeRole?
    private(set) lazy var isStruct: Bool = type.declaration.map { $0.kind == .struct || $0.kind == .enum } ?? false

    init(serial: Int, kind: Kind, type: NamedType, origin: CodeLine?, maker: Thing?, marks: Marks) {
        (self.serial, self.kind, self.type) = (serial, kind, type)
        (self.origin, self.maker, self.marks) = (origin, maker, marks)
    }

    subscript(name: String) -> Datum? { position(of: name).map { cells[$0].value } }

    func position(of name: String) -> Int? {
        let hash = name.quickHash
        return cells.indices.first { cells[$0].nameHash == hash && cells[$0].name == name }
    }

    var isMade: Bool { if case .made = kind { true } else { false } }
    var isStandIn: Bool { if case .standIn = kind { true } else { false } }
    var isOpaque: Bool { if case .opaque = kind { true } else { false } }
    var isVariable: Bool { if case .variable = kind { true } else { false } }
    var isMadeObject: Bool { isMade && !isStruct }

    /// An instance of one of the app's classes.
    var isAppObject: Bool { (isMade || isStandIn) && !type.isExternal && !isStruct }

    var isFunction: Bool {
        switch kind {
        case .closure, .method: true
        default: false
        }
    }

    /// Whether the rehearsal made it, so that it matters who gets hold of it.
    var isOurs: Bool { isFunction || marks.contains(.holdsOurs) || isMadeObject }

    func descends(from ancestor: Thing) -> Bool { self === ancestor || maker?.descends(from: ancestor) == true }
}

/// A line of the app.
struct CodeLine: Hashable, Sendable {
    let file: SourceFile
    let line: Int

    var position: SourcePosition { file.position(line) }

    static func == (left: CodeLine, right: CodeLine) -> Bool { left.file === right.file && left.line == right.line }

    func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(file))
        hasher.combine(line)
    }
}
