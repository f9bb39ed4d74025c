/// What code can lead to. None of this parses a file.
extension SymbolIndex {
    private static let representables: [String] = [
        "UIViewRepresentable", "UIViewControllerRepresentable", "NSViewRepresentable", "NSViewControllerRepresentable",
    ]

    /// Of all its members, inherited ones too. A protocol has that of the types that adopt it.
    func reach(of type: NamedType) -> Reach {
        type.remembered(\.reach) { owners(ofMembersOf: type).reduce([]) { $0.union(references.reach(ofType: $1)) } }
    }

    /// Whether any of its code moves, or names a screen.
    func hasInterface(_ type: NamedType) -> Bool { !reach(of: type).isDisjoint(with: .interface) }

    /// Whether it is a class that is no part of the interface, and whose code both names screens and moves.
    func steers(_ type: NamedType) -> Bool {
        reach(of: type).isSuperset(of: .interface) && role(of: type) == .other && !isUIKitView(type)
            && type.declaration?.kind == .class
    }

    func reach(ofMember name: String, in type: NamedType?) -> Reach {
        guard let type else { return references.reach(ofMember: name, in: nil) }
        if let known = type.memo.withLock({ $0.memberReaches[name] }) { return known }
        let owners = type.isExternal || !reach(of: type).isEmpty ? owners(ofMembersOf: type) : []
        let reach: Reach = owners.reduce([]) { $0.union(references.reach(ofMember: name, in: $1)) }
        type.memo.withLock { $0.memberReaches.insert(reach, for: name) }
        return reach
    }

    /// The types under whose names `References` has its members.
    func owners(ofMembersOf type: NamedType) -> [String] {
        type.remembered(\.memberOwners) {
            let heirs = type.keyword == .protocol ? descendants(of: type).map(\.simpleName) : []
            // What the app adds to `NSObject` or `View` would else give every such type a reach.
            return [type.simpleName] + heirs
                + possibleAncestors(of: type).filter { type.isExternal || topLevelListings[$0] != nil }
        }
    }

    func isSwiftUIView(_ type: NamedType) -> Bool {
        type.remembered(\.isSwiftUIView) {
            let ancestors = possibleAncestors(of: type)
            return type.keyword == .type
                && (adoptsLibraryView(type) || ["App", "View"].contains(type.simpleName) && role(of: type) == .view
                    || ancestors.contains {
                        $0 == "View" || $0 == "App" || $0 == "ToolbarContent" || Self.representables.contains($0)
                    })
                && !libraryNames(of: type).contains { $0.hasSuffix("Controller") }
        }
    }

    /// A struct with a library's protocol that refines `View`, and that supplies the `body` property from a method.
    func adoptsLibraryView(_ type: NamedType) -> Bool {
        possibleAncestors(of: type).contains {
            $0.hasSuffix("View") && $0 != "View" && !$0.hasPrefix("UI") && topLevelListings[$0] == nil
        }
            && type.declaration?.kind == .struct && type.declaration?.functions.contains { $0.name == "body" } == true
    }

    func isUIKitView(_ type: NamedType) -> Bool {
        type.remembered(\.isUIKitView) {
            possibleAncestors(of: type).contains(where: Self.namesUIKitView)
        }
    }

    func isButton(_ type: NamedType) -> Bool { libraryNames(of: type).contains { $0.hasSuffix("Button") } }

    static func namesUIKitView(_ name: String) -> Bool {
        name.hasPrefix("UI") && name.hasSuffix(in: ["View", "Control", "Cell", "Bar", "Button", "Field", "Label"])
    }

    /// The UIKit views whose own code names a screen and moves.
    var navigatingViews: [NamedType] {
        if let known = knownNavigatingViews.withLock({ $0 }) { return known }
        let names = topLevelListings.keys.filter { references.reach(ofType: $0).isSuperset(of: [.moves, .screens]) }
        let views = names.sorted().compactMap { topLevel($0, near: nil) }.filter {
            $0.keyword == .type && isUIKitView($0) && role(of: $0) == .other
        }
        knownNavigatingViews.withLock { $0 = views }
        return views
    }

    /// The names that have a reach by themselves.
    static func seeds(from vocabularies: [Vocabulary], listings: [String: [Listing]], heirs: [String: [Listing]])
        -> [String: Reach]
    {
        var seeds: [String: Reach] = [:]
        var pending =
            vocabularies.flatMap(\.screens)
            + (Array(heirs.keys) + listings.keys).filter { name in
                TypeRole(external: name) != .other
                    && listings[name, default: []].allSatisfy {
                        $0.heading.keyword == .extension || $0.heading.following.contains(name)
                    }
            }
        while let next = pending.popLast() {
            if seeds.updateValue(.screens, forKey: next) == nil {
                pending += heirs[next, default: []].map(\.heading.name)
            }
        }
        for name in vocabularies.flatMap(\.signals) { seeds[name, default: []].insert(.signals) }
        for name in vocabularies.flatMap(\.moves) { seeds[name, default: []].insert(.moves) }
        return seeds
    }
}
