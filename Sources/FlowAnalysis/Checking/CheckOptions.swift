import FlowGraph
import FlowSupport

/// Which rules run, and how much their findings matter.
public struct CheckOptions: Sendable {
    /// What becomes of a rule's findings.
    public enum Setting: String, CaseIterable, Sendable {
        case off, note, warning, error
    }

    /// Settings by rule, in place of the rules' own severities.
    public var rules: [String: Setting]
    /// Whether the graph comes from a scan, where a missing fact proves less than in a declared flow.
    public var isScanned: Bool

    public init(rules: [String: Setting] = [:], isScanned: Bool = false) {
        self.rules = rules
        self.isScanned = isScanned
    }

    /// A rule's findings with the severity that is set for it. A rule that is off does not run.
    func rated(_ findings: @autoclosure () -> [Finding], of rule: RuleDescription) -> [Finding] {
        guard let setting: Setting = rules[rule.id] else { return findings() }
        guard let severity: Finding.Severity = Finding.Severity(rawValue: setting.rawValue) else { return [] }
        return findings().map { finding in
            var rated: Finding = finding
            rated.severity = severity
            return rated
        }
    }
}

/// A setting in a configuration file that means nothing.
package enum SettingError: Error, Hashable, CustomStringConvertible {
    case unknownRule(String)
    case unknownSetting(String, rule: String)

    package var description: String {
        switch self {
        case .unknownRule(let rule):
            let ids: [String] = RuleDescription.all.map(\.id)
            let hint: String = Suggestion.hint(for: rule, among: ids)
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
            guard let setting: Setting = Setting(rawValue: text) else { throw .unknownSetting(text, rule: rule) }
            rules[rule] = setting
        }
    }
}
