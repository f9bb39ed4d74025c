/// `A`, `A and B`, `A, B and C`, or past `limit` items `A, B and 3 more`.
package func listed(_ items: [String], conjunction: String = "and", limit: Int = .max) -> String {
    let shown = items.count > limit ? items.prefix(limit - 1) + ["\(items.count - limit + 1) more"] : items
    guard let last = shown.last, shown.count > 1 else { return shown.joined() }
    return "\(shown.dropLast().joined(separator: ", ")) \(conjunction) \(last)"
}
