/// Finds what a mistyped word was meant to be.
package enum Suggestion {
    /// How many mistakes in one run are worth a search through all names.
    package static let limit: Int = 200

    /// The nearest candidate, if it is near enough to be a slip. Letter case does not count.
    package static func closest(to word: String, among candidates: some Sequence<String>) -> String? {
        let typed = letters(of: word)
        var allowed = min(max(1, (typed.count + 1) / 3), 4)
        var best: String?
        for candidate in candidates {
            let letters = letters(of: candidate)
            guard abs(letters.count - typed.count) <= allowed else { continue }
            let distance = distance(typed, letters)
            guard distance <= allowed else { continue }
            best = candidate
            allowed = distance - 1
        }
        return best
    }

    /// `; did you mean "x"?`, or nothing.
    package static func hint(for word: String, among candidates: some Sequence<String>) -> String {
        closest(to: word, among: candidates).map { "; did you mean \($0.quoted)?" } ?? ""
    }

    private static func letters(of word: String) -> [Unicode.Scalar] {
        Array(word.prefix(80).lowercased().unicodeScalars.prefix(80))
    }

    /// Edits between two words, where swapping neighbours is one.
    private static func distance(_ left: [Unicode.Scalar], _ right: [Unicode.Scalar]) -> Int {
        var older: [Int] = []
        var previous = Array(0...right.count)
        for row in left.indices {
            var current = [row + 1]
            for column in right.indices {
                let change = previous[column] + (left[row] == right[column] ? 0 : 1)
                var cost = min(change, previous[column + 1] + 1, current[column] + 1)
                if row > 0, column > 0, left[row] == right[column - 1], left[row - 1] == right[column] {
                    cost = min(cost, older[column - 1] + 1)
                }
                current.append(cost)
            }
            (older, previous) = (previous, current)
        }
        return previous[right.count]
    }
}
