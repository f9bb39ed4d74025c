/// The literal parts that code has compared a URL with.
struct LinkPattern: Equatable {
    private var scheme: String?
    private var path: [String] = []

    private static let pathMembers: Set<String> = [
        "host", "path", "pathComponents", "lastPathComponent", "absoluteString",
    ]

    /// `nil` until more than the scheme is known.
    var text: String? { path.isEmpty ? nil : (scheme.map { "\($0)://" } ?? "") + path.joined(separator: "/") }

    /// What is known once `subject` equals `literal`; `nil` where it is no part of a URL.
    static func narrowing(_ pattern: LinkPattern?, subject: Value, literal: String) -> LinkPattern? {
        for object in subject.objects
        where object.wholes.contains(where: { ["URL", "URLComponents"].contains($0.type.name) }) {
            var narrowed = pattern ?? LinkPattern()
            let members = object.wholes.compactMap(\.partName)
            if members.contains("scheme") {
                narrowed.scheme = literal
            } else if members.contains(where: pathMembers.contains), !literal.isEmpty, literal != "/" {
                narrowed.path.append(narrowed.path.isEmpty ? literal : String(literal.drop { $0 == "/" }))
            } else {
                continue
            }
            return narrowed
        }
        return nil
    }
}
