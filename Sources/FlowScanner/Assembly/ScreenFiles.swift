import FlowSupport

/// Finds the files that a screen is made of: those of its type, its parts and its models.
///
/// A run looks only into what can lead to a move, so the names in the code add the rest.
final class ScreenFiles {
    private static let borrowing: [UInt32] = ["Environment", "EnvironmentObject"].map(WordSet.hash)

    private let index: SymbolIndex
    private let screens: Set<NamedType>
    private let typeNames: [UInt32: String]
    private var known: [NamedType: [NamedType]] = [:]

    init(_ index: SymbolIndex, screens: Set<NamedType>) {
        (self.index, self.screens) = (index, screens)
        typeNames = Dictionary(index.listings.keys.map { (WordSet.hash($0), $0) }, uniquingKeysWith: min)
    }

    /// `units` are the screen and the controllers inside it.
    func of(_ units: [Instance], as type: NamedType) -> [String] {
        let models = units.flatMap(\.helpers).filter {
            $0.isOwn && !$0.isAgent && $0.homes.allSatisfy { home in units.contains { $0.type === home.type } }
        }
        var found = Set([type] + (Self.withParts(units) + models).map(\.type)).filter { !$0.isExternal }
        var pending = Array(found)
        while let next = pending.popLast() { pending += ingredients(of: next).filter { found.insert($0).inserted } }
        return Set(found.flatMap(index.files(of:)).map(\.path)).sorted()
    }

    private static func withParts(_ units: [Instance]) -> [Instance] {
        var (seen, pending): (Set<Instance>, [Instance]) = (Set(units), units)
        while let next = pending.popLast() {
            pending += (next.parts + (next.lender.map { [$0] } ?? [])).filter { seen.insert($0).inserted }
        }
        return Array(seen)
    }

    /// Its superclasses, the views that it names, and for a view or a controller the models that it stores.
    private func ingredients(of type: NamedType) -> [NamedType] {
        if let ingredients = known[type] { return ingredients }
        var found = index.classChain(of: type).filter { !$0.isExternal }
        for file in index.files(of: type) {
            func types(_ hashes: [UInt32]) -> [NamedType] {
                Set(hashes).compactMap { typeNames[$0] }.map { index.meaning(of: $0, from: type, in: file) }.filter {
                    !$0.isExternal && $0.keyword == .type
                }
            }
            let members = file.words.declarations.filter {
                $0.owner.map { file.words.headings[$0].name == type.simpleName } == true
            }
            found += types(members.flatMap(\.uses).filter { $0.form == .capitalized }.map(\.name)).filter {
                isView($0) && !screens.contains($0) && !index.isLaunchType($0)
            }
            guard isView(type) || index.role(of: type) != .other else { continue }
            let stored = members.filter { $0.isStored && !$0.gives.contains(where: Self.borrowing.contains) }
            found += types(stored.flatMap(\.gives)).filter(isModel)
        }
        known[type] = found
        return found
    }

    private func isView(_ type: NamedType) -> Bool { index.isSwiftUIView(type) || index.isUIKitView(type) }

    private func isModel(_ type: NamedType) -> Bool {
        index.role(of: type) == .other && !index.steers(type)
            && (index.inherits(type, from: "ObservableObject") || type.isObservable)
    }
}
