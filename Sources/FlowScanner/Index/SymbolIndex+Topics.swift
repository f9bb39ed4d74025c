/// What code deals with, going by its words alone.
extension SymbolIndex {
    private static let factoryWords: Set<String> = [
        "container", "factory", "builder", "assembler", "assembly", "dependencies", "component", "module", "composer",
        "resolver",
    ]
    /// Words in the names of types and members that lead to screens.
    private static let screenWords: Set<String> = [
        "screen", "screens", "scene", "vc", "flow", "storyboard", "storyboards", "destination", "step", "stepper",
        "route", "routes",
        "router", "routing", "wireframe", "coordinator", "coordinating", "navigator", "navigation", "navigate",
        "present", "push",
        "instantiate", "window", "presentable",
    ]
    private static let navigationWords: Set<String> = [
        "coordinator", "router", "navigator", "navigation", "navigate", "route", "push", "present", "pop", "dismiss",
        "path",
        "sheet", "steps", "delegate", "send", "accept", "controller", "root", "show",
    ]

    /// Covers the files of the type and of its superclasses. It parses nothing.
    func topics(of type: NamedType) -> WordIndex.Topics {
        type.remembered(\.topics) {
            let superclasses: [NamedType] = possibleAncestors(of: type).compactMap { topLevel($0, near: type.file) }
                .filter { $0.keyword == .type }
            let homes: [SourceFile] = (superclasses + [type]).flatMap { files(of: $0) }
            var topics: WordIndex.Topics = homes.reduce(into: []) { $0.formUnion($1.words.topics) }
            if homes.contains(where: mentionsScreen)
                || Self.isFactory(type.simpleName) && homes.contains(where: mentionsScreenFactory)
            {
                topics.insert(.screens)
            }
            return topics
        }
    }

    /// Covers the files that may add `member` to an external type. It parses nothing.
    func topics(ofExtensionsDeclaring member: String, to type: NamedType) -> WordIndex.Topics? {
        let hash = WordSet.hash(member)
        let homes = files(of: type).filter { $0.words.mayDeclareMember(hash) }
        return homes.isEmpty ? nil : homes.reduce(into: []) { $0.formUnion($1.words.topics) }
    }

    /// Whether the type is a screen, or is named as those are that lead to one.
    func isNamedForNavigation(_ type: NamedType) -> Bool {
        type.remembered(\.isNamedForNavigation) {
            // Routes go by any name.
            if type.keyword == .enum { return true }
            let ancestors = possibleAncestors(of: type)
            // A UIKit view matters only where it is handed a way to the coordinator.
            if isUIKitView(type) { return false }
            let names = [type.name] + ancestors.filter { !$0.hasSuffix("Delegate") }
            return type.isScreenLogic || names.contains { Self.isFactory($0) || Self.isNamedForNavigation($0) }
        }
    }

    func isSwiftUIView(_ type: NamedType) -> Bool {
        type.remembered(\.isSwiftUIView) {
            let ancestors = possibleAncestors(of: type)
            return type.keyword == .type
                && ancestors.contains { $0 == "View" || $0 == "App" || $0.hasSuffix("Representable") }
                && !ancestors.contains { $0.hasSuffix("Controller") }
        }
    }

    func isUIKitView(_ type: NamedType) -> Bool {
        possibleAncestors(of: type).contains {
            $0.hasPrefix("UI") && $0.hasSuffix(in: ["View", "Control", "Cell", "Bar", "Button", "Field"])
        }
    }

    static func isNamedForNavigation(_ name: String) -> Bool {
        let words = name.words
        return words.contains { screenWords.contains($0) || factoryWords.contains($0) }
            || name.hasSuffix(in: ["View", "ViewController", "BarController", "Representable", "Page", "Tab", "Link"])
            || !name.looksLikeType && ["controller", "view"].contains(words.last)
    }

    func speaksOfNavigation(_ method: Method) -> Bool {
        let identity = ObjectIdentifier(method.declaration)
        if let known = navigationMethods.withLock({ $0[identity] }) { return known }
        let names = method.declaration.body.mentionedNames.union([method.declaration.name])
        let speaks = names.contains { $0.words.contains(where: Self.navigationWords.contains) }
        navigationMethods.withLock { $0[identity] = speaks }
        return speaks
    }

    /// The hashes of the names of the app's view controllers and SwiftUI views.
    static func screenHashes(heirs: [String: [Listing]]) -> [UInt32] {
        var names: [String] = heirs.keys.filter {
            $0 == "View" || $0.hasSuffix("Representable") || TypeRole(external: $0) != .other && $0.hasPrefix("UI")
                || $0.hasSuffix("ViewController")
        }
        var seen = Set(names)
        var next = 0
        while next < names.count {
            names += (heirs[names[next]] ?? []).map(\.heading.name).filter { seen.insert($0).inserted }
            next += 1
        }
        return
            (names.filter { $0 != "View" } + [
                "UIViewController", "UINavigationController", "UIWindow", "UIStoryboard", "AnyView", "Presentable",
            ]).map(WordSet.hash)
    }

    private static func isFactory(_ name: String) -> Bool { name.words.contains(where: factoryWords.contains) }

    private func mentionsScreen(_ file: SourceFile) -> Bool { screenHashes.contains(where: file.words.mentions(hash:)) }

    /// A container may only hand out the factories that make screens.
    private func mentionsScreenFactory(_ file: SourceFile) -> Bool {
        let hashes = screenFactoryHashes.withLock { known in
            let hashes =
                known
                ?? listings.filter { name, found in
                    Self.isFactory(name)
                        && (found + (heirs[name] ?? [])).contains {
                            $0.file.words.topics.contains(.navigation) || mentionsScreen($0.file)
                        }
                }.keys.map(WordSet.hash)
            known = hashes
            return hashes
        }
        return hashes.contains(where: file.words.mentions(hash:))
    }
}
