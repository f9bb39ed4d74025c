import FlowSupport

/// A setting in a configuration file that means nothing.
package enum SettingError: Error, Hashable, CustomStringConvertible {
    case unknownRule(String)
    case unknownSetting(String, rule: String)

    package var description: String {
        switch self {
        case .unknownRule(let rule):
            let ids = RuleDescription.all.map(\.id)
            let hint = Suggestion.hint(for: rule, among: ids)
            return "there is no rule \(rule.quoted)"
                + (hint.isEmpty ? "; the rules are \(ids.joined(separator: ", "))" : hint)
        case .unknownSetting(let setting, let rule):
            return "\(rule.quoted) cannot be \(setting.quoted); use \"off\", \"note\", \"warning\" or \"error\""
        }
    }
}

extension CheckOptions {
    /// From the `rules` of a configuration file.
    package init(settings: [String: String], isScanned: Bool) throws(SettingError) {
        self.init(isScanned: isScanned)
        for (rule, text) in settings.sorted(by: <) {
            guard RuleDescription.all.contains(where: { $0.id == rule }) else { throw .unknownRule(rule) }
            guard let setting = Setting(rawValue: text) else { throw .unknownSetting(text, rule: rule) }
            rules[rule] = setting
        }
    }
}
