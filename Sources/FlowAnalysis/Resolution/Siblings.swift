import FlowDescription
import FlowGraph

/// The coordinators of a flow, or the screens of one coordinator, by name and by type.
struct Siblings {
    struct Member {
        let id: NodeID
        let name: String
        let type: String?
        let place: Place
    }

    /// In the order of declaration, those with a repeated name included.
    let members: [Member]
    private let byName: [String: Member]
    private let byType: [String: [Member]]
    private let byFormerName: [String: [Member]]

    init(
        _ declared: [(name: String, type: String?, place: Place)], in coordinator: NodeID? = nil,
        formerNames: [NodeID: String] = [:]
    ) {
        var taken: Set<NodeID> = []
        let ids = NodeID.make(for: declared.map { ($0.name, $0.type) }, in: coordinator)
        members = zip(declared, ids).map { member, id in
            // Only a repeated name repeats an id. Keeping it apart lets the mistakes in both bodies be found.
            let unique = taken.insert(id).inserted ? id : NodeID("\(id)#\(member.place)")
            return Member(id: unique, name: member.name, type: member.type, place: member.place)
        }
        byName = Dictionary(members.map { ($0.name, $0) }) { first, _ in first }
        byFormerName = Dictionary(members.compactMap { member in formerNames[member.id].map { ($0, [member]) } }) {
            $0 + $1
        }
        byType = Dictionary(members.compactMap { member in member.type.map { ($0, [member]) } }) { first, second in
            // Two are enough to tell that a type is ambiguous.
            first.count > 1 || first[0].name == second[0].name ? first : first + second
        }
    }

    /// Each member whose name an earlier one has, with that one.
    var repeats: [(first: Member, again: Member)] {
        var seen: Set<String> = []
        return members.compactMap { member in
            seen.insert(member.name).inserted ? nil : byName[member.name].map { ($0, member) }
        }
    }

    var spellings: [String] { members.map(\.name) + members.compactMap(\.type) + byFormerName.keys.sorted() }

    func matches(_ mention: Mention) -> [Member] {
        let named = byName[mention.text].map { [$0] }
        let typed = byType[mention.text]
        return (mention == .name(mention.text) ? named ?? typed : typed ?? named) ?? byFormerName[mention.text] ?? []
    }
}
