import FlowSupport
import Foundation

/// The files of one commit, read from git's objects: no work tree, index, hook or filter is involved.
struct Revision {
    /// One line of `git ls-tree`.
    private struct Entry {
        let mode: String
        let object: String
        let size: Int
        let path: String
    }

    /// Most of an app's bytes, and nothing that Flowmap reads.
    private static let skippedExtensions: Set<String> = [
        "png", "jpg", "jpeg", "gif", "heic", "webp", "pdf", "mp3", "mp4", "mov", "wav", "ttf", "otf", "zip", "a",
        "dylib",
    ]
    private static let largestFile: Int = InputLoader.jsonSizeLimit

    /// The work tree's top folder.
    let root: String
    private let commit: String

    /// Looks `name` up in the repository that holds `folder`.
    init(named name: String, around folder: String) throws {
        do {
            root = try Git(folder: folder).line(of: ["rev-parse", "--show-toplevel"])
        } catch let failure as Git.Failure {
            throw CommandError.failure("--base needs its input in a git repository; \(failure)")
        }
        do {
            commit = try Git(folder: root).line(of: ["rev-parse", "--verify", "--end-of-options", "\(name)^{commit}"])
        } catch is Git.Failure {
            throw CommandError.failure(
                "\(root) has no revision \(name.quoted); a shallow clone may have to fetch it first")
        }
    }

    private init(root: String, commit: String) {
        self.root = root
        self.commit = commit
    }

    /// The files that say what an app's targets hold. They may lie above the folder that is scanned.
    func projectFiles() throws -> [String] {
        try entries(under: [""]).map(\.path).filter { path in
            ["project.pbxproj", "project.yml", "Package.swift"].contains(FilePath.name(of: path))
                || FilePath.fileExtension(of: path) == "xcconfig"
        }
    }

    /// Writes the files at and under `paths` into `destination`. Paths are relative to the root, which is "".
    func export(_ paths: [String], to destination: String) throws {
        let entries = try entries(under: paths)
        let blobs = entries.filter { entry in
            entry.mode != "160000" && entry.size <= Self.largestFile
                && !Self.skippedExtensions.contains(FilePath.fileExtension(of: entry.path))
                && FilePath.name(of: entry.path) != Configuration.fileName
        }
        var stream = try Git(folder: root).output(
            of: ["cat-file", "--batch"], input: blobs.flatMap { "\($0.object)\n".utf8 })[...]
        var links: [(path: String, target: String)] = []
        for blob in blobs {
            stream = stream.drop { $0 != 0x0A }.dropFirst()
            let (path, bytes) = (
                FilePath.join(destination, blob.path), Array(stream.prefix(blob.size))
            )
            stream = stream.dropFirst(blob.size + 1)
            try FileSystem.createDirectory(FilePath.folder(of: path))
            if blob.mode == "120000" {
                links.append((path, String(decoding: bytes, as: UTF8.self)))
            } else {
                try FileSystem.write(bytes, to: path)
            }
        }
        for module in entries where module.mode == "160000" {
            let checkout = FilePath.join(root, module.path)
            guard FileSystem.status(of: "\(checkout)/.git") != nil else { continue }
            let folder = FilePath.join(destination, module.path)
            guard FileSystem.status(of: folder) == nil else { continue }
            try Revision(root: checkout, commit: module.object).export([""], to: folder)
        }
        // Links come last, so that nothing is written through one.
        for link in links {
            try FileError.wrapping(.create, link.path) {
                try FileManager.default.createSymbolicLink(atPath: link.path, withDestinationPath: link.target)
            }
        }
    }

    private func entries(under paths: [String]) throws -> [Entry] {
        let listing = try Git(folder: root).output(
            of: ["ls-tree", "-r", "-l", "-z", commit, "--"] + (paths.contains("") ? [] : paths))
        return listing.split(separator: 0).compactMap { line in
            let head = line.prefix { $0 != 0x09 }
            let fields = head.split(separator: 0x20).map { String(decoding: $0, as: UTF8.self) }
            let path = line.dropFirst(head.count + 1)
            let isContained = path.split(separator: 0x2F, omittingEmptySubsequences: false).allSatisfy {
                !$0.isEmpty && !$0.elementsEqual("..".utf8)
            }
            guard fields.count == 4, isContained else { return nil }
            return Entry(
                mode: fields[0], object: fields[2], size: Int(fields[3]) ?? 0,
                path: String(decoding: path, as: UTF8.self))
        }
    }
}
