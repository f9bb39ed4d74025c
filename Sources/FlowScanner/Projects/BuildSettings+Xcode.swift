import FlowSupport
import Foundation

/// What Xcode sets by itself, and what it makes of the settings.
extension BuildSettings {
    init(project: String, folder: String, target: String, configuration: String, language: String?) {
        var values = [
            "PROJECT_NAME": project, "PROJECT": project, "SRCROOT": folder, "SOURCE_ROOT": folder,
            "PROJECT_DIR": folder, "TARGET_NAME": target, "PRODUCT_NAME": target, "CONFIGURATION": configuration,
        ]
        values["DEVELOPMENT_LANGUAGE"] = language
        self = BuildSettings().overridden(by: values)
    }

    /// `nil` where they do not say.
    var buildsForIOS: Bool? {
        if let families = self["TARGETED_DEVICE_FAMILY"], !families.isEmpty, !families.contains(where: "12".contains) {
            return false
        }
        let platforms = [self["SUPPORTED_PLATFORMS"], self["SDKROOT"]].compactMap(\.self)
        return platforms.first { !$0.isEmpty && $0 != "auto" }?.contains("iphone")
    }

    /// Lays an `.xcconfig` file over these. One that is missing is passed over, as many are generated or secret.
    func overridden(byFile path: String, reader: ResourceReader) -> BuildSettings {
        var seen: Set<[UInt64]> = []
        return overridden(byFile: path, reader: reader, seen: &seen)
    }

    private func overridden(byFile path: String, reader: ResourceReader, seen: inout Set<[UInt64]>) -> BuildSettings {
        guard let status = FileSystem.status(of: path), status.kind == .file, seen.insert(status.identity).inserted,
            let bytes = reader.bytes(of: FilePath.relative(FilePath.absolute(path), to: reader.root))
        else { return self }
        var settings = self
        for line in String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isNewline) {
            let code = (line.components(separatedBy: "//").first ?? "").trimmingCharacters(in: [" ", "\t", ";"])
            if code.hasPrefix("#include"), let name = code.split(separator: "\"").dropFirst().first {
                let included = FilePath.join(FilePath.folder(of: path), String(name))
                settings = settings.overridden(byFile: included, reader: reader, seen: &seen)
            } else if let equals = code.firstIndex(of: "="), !code[..<equals].contains("[") {
                let (name, value) = (code[..<equals], code[equals...].dropFirst())
                settings = settings.overridden(by: [
                    name.trimmingCharacters(in: .whitespaces): value.trimmingCharacters(in: .whitespaces)
                ])
            }
        }
        return settings
    }
}
