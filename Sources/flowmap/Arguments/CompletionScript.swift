/// Writes shell completions from the commands' usages.
struct CompletionScript {
    enum Shell: String, CaseIterable {
        case bash, zsh, fish
    }

    let usages: [Usage]

    func text(for shell: Shell) -> String {
        let lines =
            switch shell {
            case .bash: bash
            case .zsh: zsh
            case .fish: fish
            }
        return lines.joined(separator: "\n") + "\n"
    }

    private var bash: [String] {
        func offer(_ words: [String]) -> String {
            "COMPREPLY=($(compgen -W '\(words.joined(separator: " "))' -- \"$word\"))"
        }
        // An empty reply leaves it to the shell, which completes file names.
        var lines = [
            "_flowmap() {", "  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}",
            "  COMPREPLY=()",
            "  if [ \"$COMP_CWORD\" -eq 1 ]; then \(offer(usages.map(\.name) + ["--help", "--version"])); return; fi",
            "  case \"${COMP_WORDS[1]} $previous\" in",
        ]
        for usage in usages {
            lines += options(of: usage).filter { !$0.choices.isEmpty }.map {
                "    '\(usage.name) --\($0.name)') \(offer($0.choices)); return ;;"
            }
        }
        lines += ["  esac", "  case \"${COMP_WORDS[1]} $word\" in"]
        for usage in usages {
            lines.append("    '\(usage.name) -'*) \(offer(options(of: usage).flatMap(\.spellings))) ;;")
            if let words = operandChoices(of: usage) {
                lines.append("    '\(usage.name) '*) \(offer(words)) ;;")
            }
        }
        return lines + ["  esac", "}", "complete -o default -F _flowmap flowmap"]
    }

    private var zsh: [String] {
        func escaped(_ text: String) -> String { text.map { "[]:".contains($0) ? "\\\($0)" : "\($0)" }.joined() }
        var lines = [
            "#compdef flowmap", "_flowmap() {", "  if (( CURRENT == 2 )); then", "    local -a subcommands=(",
        ]
        lines += usages.map { "      " + quoted("\($0.name):\($0.summary)") }
        lines += [
            "    )", "    _describe command subcommands", "    return", "  fi", "  shift words", "  (( CURRENT-- ))",
            "  case $words[1] in",
        ]
        for usage in usages {
            var specs = options(of: usage).flatMap { option in
                let fallback = ["FILE": "_files", "DIR": "_files -/"][option.value ?? ""] ?? " "
                let action = option.choices.isEmpty ? fallback : "(\(option.choices.joined(separator: " ")))"
                return option.spellings.map {
                    "\($0)[\(escaped(option.help))]" + (option.value.map { ":\($0):\(action)" } ?? "")
                }
            }
            if !usage.operands.isEmpty {
                specs.append(
                    "*:input:" + (operandChoices(of: usage).map { "(\($0.joined(separator: " ")))" } ?? "_files"))
            }
            lines.append("    \(usage.name)) _arguments \(specs.map(quoted).joined(separator: " \\\n      ")) ;;")
        }
        return lines + [
            "  esac", "}",
            "if [[ $funcstack[1] == _flowmap ]]; then _flowmap \"$@\"; else compdef _flowmap flowmap; fi",
        ]
    }

    private var fish: [String] {
        usages.flatMap { usage in
            let start = "complete -c flowmap -n '__fish_seen_subcommand_from \(usage.name)'"
            let flags = options(of: usage).map { option in
                let value =
                    !option.choices.isEmpty
                    ? " -x -a '\(option.choices.joined(separator: " "))'" : option.value == nil ? "" : " -r"
                return
                    "\(start)\(option.short.map { " -s \($0)" } ?? "") -l \(option.name)\(value) -d \(quoted(option.help))"
            }
            let operands =
                operandChoices(of: usage).map { ["\(start) -f -a '\($0.joined(separator: " "))'"] } ?? []
            return ["complete -c flowmap -n __fish_use_subcommand -f -a \(usage.name) -d \(quoted(usage.summary))"]
                + flags + operands
        }
    }

    private func options(of usage: Usage) -> [Option] {
        usage.options.filter { !$0.isHidden } + [Option("help", help: "Show help.")]
    }

    /// The words of an operand that is spelled `a|b|c`.
    private func operandChoices(of usage: Usage) -> [String]? {
        usage.operands.contains("|") ? usage.operands.split(separator: "|").map(String.init) : nil
    }

    private func quoted(_ text: String) -> String { "'" + text.map { $0 == "'" ? "'\\''" : "\($0)" }.joined() + "'" }
}
