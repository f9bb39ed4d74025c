import FlowSupport

/// Makes distinct Swift identifiers from any names.
struct ConstantNames {
    private var uses: [String: Int] = [:]

    /// "Sign In" gives `signInCoordinator`. The suffix keeps it from being a keyword; a repeat gets a number.
    mutating func take(for name: String, suffix: String) -> String {
        let words: [Substring] = name.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
        var stem = String(
            words.map { $0.withCapital }.joined().drop(while: \.isNumber))
        if !stem.hasSuffix(suffix) { stem += suffix }
        // In "URLPicker" the last capital starts the next word.
        let capitals = stem.prefix(while: \.isUppercase).count
        let lowered = capitals > 1 && stem.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
        let identifier = stem.prefix(lowered).lowercased() + stem.dropFirst(lowered)
        let use = uses[identifier, default: 0] + 1
        uses[identifier] = use
        return use == 1 ? identifier : "\(identifier)\(use)"
    }
}
