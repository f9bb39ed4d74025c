/// Rows under a header, without the columns that no row fills.
struct Table: Sendable {
    let header: [String]
    let rows: [[Line]]

    init(_ header: [String], rows: [[Line]]) {
        let filled: [Int] = header.indices.filter { column in rows.contains { !$0[column].isEmpty } }
        self.header = filled.map { header[$0] }
        self.rows = rows.map { row in filled.map { row[$0] } }
    }
}
