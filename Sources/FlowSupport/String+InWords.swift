extension String {
    /// A name from code with its words apart: `Profile Edit` for `ProfileEdit`, and `Edit URL` for `EditURL`.
    package var inWords: String {
        let letters = Array(self)
        return letters.indices.map { index in
            let letter = letters[index]
            guard index > 0, letter.isUppercase else { return letter == "_" ? " " : String(letter) }
            let rest = letters[(index + 1)...].prefix(while: \.isLowercase)
            // The s of `URLs` begins no word.
            let endsRun = letters[index - 1].isUppercase && !rest.isEmpty && rest != ["s"]
            let followsWord = letters[index - 1].isLowercase && index > 1
            return followsWord || endsRun ? " \(letter)" : String(letter)
        }.joined()
    }
}
