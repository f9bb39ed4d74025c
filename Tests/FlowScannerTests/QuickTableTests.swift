import Testing

@testable import FlowScanner

struct QuickTableTests {
    /// The long ones differ only in the middle, which their hashes leave out.
    private let names = ["", "a", "é", "count"] + (100..<400).map { "aLongName\($0)WithOneEnd" }

    @Test func itHoldsWhatADictionaryDoes() {
        var table = QuickTable<String, Int>()
        #expect(table["a"] == nil)
        for (position, name) in names.enumerated() { table.insert(position, for: name) }
        #expect(names.map { table[$0] } == Array(names.indices))
        #expect(table.values == Array(names.indices))
        #expect(!table.contains("aLongName999WithOneEnd") && !table.contains("b"))
    }

    @Test func insertingKeepsAValueAndTheSubscriptChangesIt() {
        var table = QuickTable<Int, Int>()
        table.insert(1, for: 7)
        table.insert(2, for: 7)
        table[7, default: 0] += 10
        table[-7, default: 5] += 10
        #expect([table[7], table[-7], table[0]] == [11, 15, nil])
    }
}
