/// Paths as text. Only `absolute` asks the system, for the current folder.
package enum FilePath {
    /// The absolute path without `.` and `..`. Symbolic links stay, unless `..` follows one.
    package static func absolute(_ path: String) -> String {
        var parts: [String] = []
        for part in components(of: join(FileSystem.resolved(".") ?? "/", path)) where part != "." {
            if part == ".." {
                if let real: String = FileSystem.resolved(joined(parts)) { parts = components(of: real) }
                _ = parts.popLast()
            } else {
                parts.append(part)
            }
        }
        return joined(parts)
    }

    /// `path` itself where it is absolute.
    package static func join(_ folder: String, _ path: String) -> String {
        if path.utf8.first == slash || folder.isEmpty { return path }
        return folder.utf8.last == slash ? folder + path : "\(folder)/\(path)"
    }

    /// Empty for a bare name.
    package static func folder(of path: String) -> String {
        guard let index: String.Index = path.utf8.lastIndex(of: slash) else { return "" }
        return index == path.startIndex ? "/" : String(decoding: path.utf8[..<index], as: UTF8.self)
    }

    package static func name(of path: String) -> String {
        let trimmed: Substring.UTF8View = path.utf8.dropLast(path.utf8.reversed().prefix { $0 == slash }.count)
        let start: String.Index = trimmed.lastIndex(of: slash).map(trimmed.index(after:)) ?? trimmed.startIndex
        return trimmed.isEmpty ? path : String(path[start..<trimmed.endIndex])
    }

    /// In lower case and without the dot; empty where there is none.
    package static func fileExtension(of path: String) -> String {
        let name: String = name(of: path)
        guard let dot: String.Index = name.utf8.lastIndex(of: UInt8(ascii: ".")) else { return "" }
        return String(decoding: name.utf8[dot...].dropFirst(), as: UTF8.self).lowercased()
    }

    /// The way from `folder` to `path`. Both are absolute.
    package static func relative(_ path: String, to folder: String) -> String {
        let (target, start): ([String], [String]) = (components(of: path), components(of: folder))
        let shared: Int = zip(target, start).prefix(while: ==).count
        return (repeatElement("..", count: start.count - shared) + target[shared...]).joined(separator: "/")
    }

    /// The deepest folder that holds, or is, each of some absolute folders.
    package static func commonFolder(of folders: [String]) -> String {
        let all: [[String]] = folders.map(components)
        return joined(all.reduce(all.first ?? []) { zip($0, $1).prefix(while: ==).map(\.0) })
    }

    package static func components(of path: String) -> [String] {
        path.utf8.split(separator: slash).map { String(decoding: $0, as: UTF8.self) }
    }

    private static let slash: UInt8 = UInt8(ascii: "/")

    private static func joined(_ parts: [String]) -> String { "/" + parts.joined(separator: "/") }
}
