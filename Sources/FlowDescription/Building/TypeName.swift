/// Spells a type as its source does: with enclosing types and generic arguments, and without modules.
enum TypeName {
    static func of(_ type: Any.Type) -> String {
        var rest: Substring = String(reflecting: type)[...]
        var result = ""
        var isInsidePath = false
        while let next = rest.first {
            if rest.hasPrefix("(extension in ") || rest.hasPrefix("(unknown context at ") {
                // The runtime's notes on extensions and private types end in "):" or ").".
                rest = rest.drop { $0 != ")" }.dropFirst(2)
            } else if punctuation.contains(next) {
                result.append(next)
                isInsidePath = next == "."
                rest = rest.dropFirst()
            } else {
                let component: Substring = rest.prefix { !punctuation.contains($0) }
                rest = rest[component.endIndex...]
                if !isInsidePath && rest.first == "." {
                    rest = rest.dropFirst()
                    isInsidePath = true
                } else {
                    result += component
                }
            }
        }
        return result
    }

    private static let punctuation: Set<Character> = [".", "<", ">", "(", ")", ",", " ", ":"]
}
