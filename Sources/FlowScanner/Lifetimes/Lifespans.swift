import FlowGraph

/// Which types are made once and stay, so that their leaks do not add up.
struct Lifespans {
    private static let longestChain: Int = 6

    private let index: SymbolIndex
    private let cast: Cast
    private let launched: Set<NamedType>
    /// The names of the graph's screens and coordinators, and of those that launch shows for good.
    private let shown: Set<String>
    private let lasting: Set<String>
    /// The files that only such screens are made of.
    private let lastingFiles: Set<String>

    init(nodes: GraphNodes, cast: Cast, launched: Set<NamedType>, index: SymbolIndex) {
        (self.index, self.cast, self.launched) = (index, cast, launched.union(cast.launchTypes))
        let (screens, lasting) = (nodes.graph.screens, nodes.lastingTypes)
        shown = Set(screens.compactMap(\.type) + nodes.graph.coordinators.compactMap(\.type))
        let files = Dictionary(grouping: screens) { $0.type.map(lasting.contains) == true }.mapValues {
            Set($0.flatMap(\.files))
        }
        (self.lasting, lastingFiles) = (lasting, files[true, default: []].subtracting(files[false] ?? []))
    }

    func lasts(_ type: NamedType) -> Bool {
        guard !type.isExternal else { return false }
        if index.hasSingleton(type) { return true }
        if !shown.contains(type.name) && isKeptByTheApp(type) { return true }
        if shown.contains(type.name) { return lasting.contains(type.name) }
        if let owners = cast.owners[type] { return owners.allSatisfy(lasts) }
        if type.file.map({ lastingFiles.contains($0.path) }) == true { return true }
        // A view that launch makes may serve other screens too.
        return launched.contains(type) && !index.isUIKitView(type)
    }

    /// Only the launch makes it, or a service that is as lasting and keeps it in a property.
    private func isKeptByTheApp(_ type: NamedType, depth: Int = 0) -> Bool {
        guard depth < Self.longestChain, index.role(of: type) == .other, !index.isUIKitView(type),
            !cast.coordinatorTypes.contains(type), let makers = index.makers(of: type).filter({ $0 !== type }).nonEmpty
        else { return false }
        return makers.allSatisfy { maker in
            let isLaunch = cast.launchTypes.contains(maker)
            let isKept = index.fields(declaredIn: maker).contains {
                $0.declaration.getter == nil && $0.declaration.type?.isCollection != true
                    && index.evidentTypeName(of: $0) == type.simpleName
            }
            return isLaunch && launched.contains(type)
                || isKept && (isLaunch || index.hasSingleton(maker) || isKeptByTheApp(maker, depth: depth + 1))
        }
    }

    /// Whether it is a screen that comes and goes.
    func isPassingScreen(_ type: NamedType) -> Bool {
        shown.contains(type.name) && !cast.coordinators.contains(type) && !lasts(type)
    }
}
