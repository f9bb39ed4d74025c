/// What can be wrong with a flow's declarations, as a finding names it in brackets.
enum Mistake: String {
    case unknownTarget = "unknown-target"
    case ambiguousTarget = "ambiguous-target"
    case duplicateName = "duplicate-name"
    case emptyName = "empty-name"
    case emptyFlow = "empty-flow"
    case misplaced
}
