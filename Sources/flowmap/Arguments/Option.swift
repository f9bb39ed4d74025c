/// `--name`, or `--name VALUE`.
struct Option: Sendable {
    static let output: Option = Option(
        "output", short: "o", value: "FILE",
        help: "Write here in place of standard output. The extension sets the format.")
    static let force: Option = Option("force", help: "Let the output replace a file that Flowmap would protect.")

    let name: String
    let short: Character?
    /// What help calls the value; `nil` for a flag. Shells complete `FILE` and `DIR`.
    let value: String?
    /// The only values allowed, if there are any.
    let choices: [String]
    let help: String
    let isHidden: Bool

    init(
        _ name: String, short: Character? = nil, value: String? = nil, choices: [String] = [], help: String,
        isHidden: Bool = false
    ) {
        self.name = name
        self.short = short
        self.value = value ?? (choices.isEmpty ? nil : name.uppercased())
        self.choices = choices
        self.help = help
        self.isHidden = isHidden
    }

    /// An option whose values are the cases of an enum.
    init<Choice: RawRepresentable<String> & CaseIterable>(_ name: String, of type: Choice.Type, help: String) {
        self.init(name, choices: type.allCases.map(\.rawValue), help: help)
    }

    var spellings: [String] { (short.map { ["-\($0)"] } ?? []) + ["--\(name)"] }
}
