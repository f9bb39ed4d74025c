/// The types that may be coordinators, by name or ancestry. What they do decides whether they are.
struct CoordinatorCandidates {
    /// Named or descended as coordinators are.
    private(set) var likely: [NamedType] = []
    /// Routers and their kin, which count only where no coordinator uses them as its tool.
    private(set) var possible: [NamedType] = []

    private static let likelySuffixes: [String] = [
        "Coordinator", "Flow", "FlowController", "Coordinatable", "Coordinating",
    ]
    private static let possibleSuffixes: [String] = ["Router", "Navigator", "Wireframe", "WireFrame"]
    private static let endings: [String] = ["Implementation", "Impl", "Imp", "Protocol", "Type", "Object"]
    /// UIKit's own uses of the word, and protocols that screens adopt.
    private static let decoys: [String] = [
        "TransitionCoordinator", "StoreCoordinator", "FileCoordinator", "DropCoordinator",
    ]

    init(index: SymbolIndex, configured: [String]) {
        var seen: Set<NamedType> = []
        for file in index.files {
            for heading in file.words.headings where heading.keyword == .type {
                let isConfigured = configured.contains { $0.afterLastDot == heading.name }
                let isNamed = Self.has(heading.name, Self.likelySuffixes)
                let isLikely = isConfigured || isNamed || Self.descends(heading.name, index)
                guard isLikely || Self.has(heading.name, Self.possibleSuffixes) else { continue }
                // The helper that a representable makes is nested, and named just this.
                guard !(heading.isNested && heading.name == "Coordinator"), !index.uses.isDouble(heading.name),
                    !heading.following.contains("ViewModifier")
                else { continue }
                for type in index.types(of: (file, heading)) where !type.isExternal && seen.insert(type).inserted {
                    // A screen may adopt a protocol such as `HasCoordinator`.
                    let role = index.role(of: type)
                    guard isConfigured || isNamed || role == .other || heading.name.contains("Coordinator") else {
                        continue
                    }
                    if isConfigured || isNamed || isLikely && Self.descends(type, index) {
                        likely.append(type)
                    } else if Self.has(heading.name, Self.possibleSuffixes) {
                        possible.append(type)
                    }
                }
            }
        }
    }

    private static func has(_ name: String, _ suffixes: [String]) -> Bool {
        let ending = endings.first(where: name.hasSuffix) ?? ""
        let stem = String(name.dropLast(ending.count))
        return stem.hasSuffix(in: suffixes) && !stem.hasSuffix(in: decoys)
    }

    private static func descends(_ name: String, _ index: SymbolIndex) -> Bool {
        index.possibleAncestors(of: name).contains(where: isAncestorOfOne)
    }

    /// Headings go by name alone, and so take a namesake's ancestors for the type's own.
    private static func descends(_ type: NamedType, _ index: SymbolIndex) -> Bool {
        index.lineage(of: type).contains { isAncestorOfOne($0.simpleName) }
    }

    private static func isAncestorOfOne(_ name: String) -> Bool { has(name, likelySuffixes) && !name.hasPrefix("Has") }
}
