/// The cases of a long `switch` by the enum case that they name, so that a router's cost does not grow with its routes.
final class SwitchTable: Identified {
    struct Key: Hashable {
        /// Facts never change once they are loaded, so their storage identifies them.
        let cases: Int
        let type: NamedType
    }

    static let fewestCases: Int = 16

    let cases: [Case]
    private var byName: [String: [Int]] = [:]
    /// Those that any value may match.
    private var open: [Int] = []

    init(_ cases: [Case], on type: NamedType, index: SymbolIndex) {
        self.cases = cases
        for (position, item) in cases.enumerated() {
            let names = item.patterns.compactMap { pattern -> String? in
                guard case .enumCase(let name, _, nil) = pattern else { return nil }
                return index.members(named: name, of: type).field == nil ? name : nil
            }
            guard names.count == item.patterns.count else {
                open.append(position)
                continue
            }
            for name in Set(names) { byName[name, default: []].append(position) }
        }
    }

    func candidates(for name: String) -> [Case] { (byName[name, default: []] + open).sorted().map { cases[$0] } }
}
