/// Whether a condition holds.
enum Truth: Int, Comparable {
    case no, maybe, yes

    var negated: Truth { self == .maybe ? .maybe : self == .yes ? .no : .yes }

    var value: Value { self == .maybe ? [.unknown] : [.boolean(self == .yes)] }

    /// Certain only where every possibility agrees.
    init(all truths: some Collection<Truth>) {
        self = truths.first.flatMap { first in truths.allSatisfy { $0 == first } ? first : nil } ?? .maybe
    }

    init(_ value: Value) {
        self.init(all: value.lazy.map { $0 == .boolean(true) ? .yes : $0 == .boolean(false) ? .no : .maybe })
    }

    static func < (left: Truth, right: Truth) -> Bool { left.rawValue < right.rawValue }
}
