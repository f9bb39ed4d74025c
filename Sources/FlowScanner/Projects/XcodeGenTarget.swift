import FlowSupport

/// Reads one target of an XcodeGen file, with its templates.
struct XcodeGenTarget {
    private let spec: XcodeGenSpec
    private let name: String
    private let entry: YAML

    static func all(in spec: XcodeGenSpec, reader: ResourceReader) -> [BuildTarget] {
        spec.root["targets"].entries.sorted { $0.key < $1.key }.compactMap { name, entry in
            var seen: Set<String> = []
            let whole = applyingTemplates(to: entry, from: spec.root["targetTemplates"], seen: &seen)
            return XcodeGenTarget(spec: spec, name: whole["name"].text ?? name, entry: whole).target(reader: reader)
        }
    }

    private static func applyingTemplates(to entry: YAML, from templates: YAML, seen: inout Set<String>) -> YAML {
        var base = YAML.empty
        for name in entry["templates"].texts where seen.insert(name).inserted {
            base = XcodeGenSpec.merge(base, applyingTemplates(to: templates[name], from: templates, seen: &seen))
        }
        return XcodeGenSpec.merge(base, entry)
    }

    private func target(reader: ResourceReader) -> BuildTarget? {
        guard let type = entry["type"].text else { return nil }
        var target = BuildTarget(name: name, kind: .init(productType: type), origin: spec.origin)
        let platforms = (entry["supportedDestinations"].texts + entry["platform"].texts).filter { $0 != "auto" }
        target.runsOnIOS = platforms.isEmpty ? nil : platforms.contains("iOS")
        target.sources = entry["sources"].items.filter(isForIOS).compactMap(source)
        target.isComplete = spec.isWhole && !target.sources.contains { $0.path.contains("${") }
        target.dependencies = entry["dependencies"].items.filter(isForIOS).flatMap(names)
        let configurations = spec.root["configs"].entries.keys.sorted().nonEmpty ?? ["Release", "Debug"]
        target.settings = configurations.map { settings(in: $0, reader: reader) }
        return target
    }

    private func isForIOS(_ item: YAML) -> Bool { item["destinationFilters"].texts.nonEmpty?.contains("iOS") ?? true }

    private func source(_ item: YAML) -> BuildTarget.Source? {
        func patterns(_ globs: [String]) -> [PathPattern] { globs.map { PathPattern("/" + filled($0)) } }
        guard let path = path(of: item), item["type"].text != "folder" else { return nil }
        // Where a glob says more than a pattern can, more files stay in.
        let includes = item["includes"].texts
        let areUnderstood = !includes.contains { $0.contains(where: "{[?".contains) }
        return .init(
            path: path, excludes: patterns(item["excludes"].texts), includes: areUnderstood ? patterns(includes) : [])
    }

    private func names(of dependency: YAML) -> [String] {
        let products = dependency["product"].texts + dependency["products"].texts
        let frameworks = dependency["framework"].texts.compactMap { FilePath.name(of: $0).beforeLastDot }
        return (products.nonEmpty ?? dependency["package"].texts) + frameworks
            + dependency["target"].texts.map { FilePath.name(of: filled($0)) }
    }

    private func settings(in configuration: String, reader: ResourceReader) -> BuildSettings {
        var settings = BuildSettings(
            project: spec.root["name"].text ?? name, folder: spec.folder, target: name, configuration: configuration,
            language: spec.root["options"]["developmentLanguage"].text)
        for level in [spec.root, entry] {
            if let file = path(of: level["configFiles"][configuration]) {
                settings = settings.overridden(byFile: file, reader: reader)
            }
            var seen: Set<String> = []
            settings = settings.overridden(by: values(level["settings"], in: configuration, seen: &seen))
        }
        let generated = ["INFOPLIST_FILE": entry["info"], "CODE_SIGN_ENTITLEMENTS": entry["entitlements"]]
        return settings.overridden(by: generated.compactMapValues(path))
    }

    private func values(_ settings: YAML, in configuration: String, seen: inout Set<String>) -> [String: String] {
        var layers: [[String: String]] = []
        for group in settings["groups"].texts where seen.insert(group).inserted {
            layers.append(values(spec.root["settingGroups"][group], in: configuration, seen: &seen))
        }
        let own = settings["configs"].entries.filter { configuration.lowercased().contains($0.key.lowercased()) }
        let tables = [settings, settings["base"]] + own.sorted { $0.key < $1.key }.flatMap { [$1, $1["base"]] }
        layers += tables.map { $0.entries.compactMapValues { $0.text.map(filled) } }
        return layers.reduce([:]) { $0.merging($1) { $1 } }
    }

    private func path(of item: YAML) -> String? {
        (item.text ?? item["path"].text).map {
            FilePath.join(item[XcodeGenSpec.folderKey].text ?? spec.folder, filled($0))
        }
    }

    /// With a template's placeholders filled in.
    private func filled(_ text: String) -> String {
        let attributes = entry["templateAttributes"].entries.compactMapValues(\.text).sorted { $0.key < $1.key }
        let platforms = entry["platform"].texts
        let known = [(key: "target_name", value: name), ("platform", platforms.count == 1 ? platforms[0] : "iOS")]
        return (attributes + known).reduce(text) {
            $0.utf8.count < BuildSettings.lengthLimit ? $0.replacing("${\($1.key)}", with: $1.value) : $0
        }
    }
}
