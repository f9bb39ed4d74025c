import FlowGraph
import FlowSupport

/// Holds a graph against all that the source declares, so that a map can say what it missed.
struct CoverageCount {
    /// With the label that tells UIKit's and SwiftUI's call from a method of the app's with that name.
    private static let showingCalls: [String: String?] = [
        "pushViewController": nil, "present": "animated", "show": "sender", "showDetailViewController": nil,
        "sheet": nil, "fullScreenCover": nil, "popover": nil, "navigationDestination": nil, "NavigationLink": nil,
    ]

    let calls: Graph.Coverage.Calls
    let unplaced: [NamedType]

    init(_ graph: Graph, survey: Survey, index: SymbolIndex) {
        let known = Set(
            graph.screens.compactMap(\.type) + graph.coordinators.compactMap(\.type) + survey.parts.map(\.name))
        let shown = index.files.reduce(into: Set<String>()) { $0.formUnion(index.shownNames(in: $1)) }
        unplaced = index.mappedFiles.flatMap { Self.screens(in: $0, shown: shown, index) }.filter {
            !known.contains($0.name)
        }
        .uniqued(by: \.name)
        var calls = Graph.Coverage.Calls()
        for position in index.files.flatMap(Self.calls) {
            switch survey.showingCalls[position] {
            case true?: calls.drawn += 1
            case false?: calls.unresolved += 1
            case nil: calls.unreachable += 1
            }
        }
        self.calls = calls
    }

    /// View controllers with no subclass, and SwiftUI views that set a title or are among the `shown`.
    private static func screens(in file: SourceFile, shown: Set<String>, _ index: SymbolIndex) -> [NamedType] {
        let headings = file.words.headings.filter {
            $0.keyword == .type && !$0.following.isEmpty && !index.uses.isDouble($0.name)
        }
        return headings.filter { heading in
            let role = index.likelyRole(ofTypeNamed: heading.name)
            return role == .page
                || role == .view
                    && (shown.contains(heading.name)
                        || TitleModifiers.names(in: index).contains(where: file.words.mentions))
        }.flatMap { index.types(of: (file, $0)) }.filter { type in
            switch index.role(of: type) {
            case .page: index.descendants(of: type).isEmpty
            case .view:
                shown.contains(type.simpleName)
                    || type.declaration?.code.mentionedNames.isDisjoint(with: TitleModifiers.names(in: index)) == false
            default: false
            }
        }
    }

    static func calls(in file: SourceFile) -> [SourcePosition] {
        guard showingCalls.keys.contains(where: file.words.mentions) else { return [] }
        var positions: [SourcePosition] = []
        for statement in file.facts.types.flatMap(\.code) + file.facts.functions.flatMap(\.body) {
            statement.forEachPart { part in
                guard case .call(let callee, let arguments, let line) = part,
                    let label = callee.lastName.flatMap({ showingCalls[$0] }),
                    !arguments.isEmpty, !callee.isCall, label == nil || arguments.contains(where: { $0.label == label })
                else { return }
                if case .member(nil, _) = callee { return }
                positions.append(file.position(line))
            }
        }
        return positions
    }
}
