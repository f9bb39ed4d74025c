import FlowGraph
import FlowScanner
import FlowSupport

extension InputLoader {
    /// Gives `use` the same input as it was at a revision, under today's configuration, while its files are there. That
    /// is `nil` for a new input.
    ///
    /// Corrections go with the code, so a revision's own count where it has the file.
    func withInput<Value>(at name: String, of current: Input, _ use: (Input?) throws -> Value) throws -> Value {
        let revision = try Revision(named: name, around: current.root)
        let given = arguments[Self.source].map { [$0] } ?? arguments.operands
        let paths = try given.map { path in
            guard let inside = Self.path(path, within: revision.root) else {
                throw CommandError.failure("\(FilePath.absolute(path)) is outside the repository at \(revision.root)")
            }
            return inside
        }
        let scratch = try ScratchFolder()
        defer { scratch.remove() }
        // The copy has the repository's own name, and a `.git` at which the search for a configuration ends.
        let copy = FilePath.join(scratch.path, FilePath.name(of: revision.root))
        try FileSystem.createDirectory("\(copy)/.git")
        var loader = self
        (loader.isQuiet, loader.workingFolder) = (true, current.root)
        loader.configurationPath = current.configuration.path
        if let original = current.configuration.path,
            let inside = Self.path(original, within: revision.root)
        {
            // Its exclusions are relative to its own folder.
            let path = FilePath.join(copy, inside)
            try FileSystem.createDirectory(FilePath.folder(of: path))
            try FileSystem.write(FileSystem.read(original), to: path)
            loader.configurationPath = path
        }
        let corrections = current.kind == .scan ? current.configuration.corrections : nil
        let tracked = [corrections.flatMap { Self.path($0, within: revision.root) }].compactMap(\.self)
        try revision.export(paths + tracked + (current.kind == .scan ? revision.projectFiles() : []), to: copy)
        loader.correctionsPath =
            tracked.map { FilePath.join(copy, $0) }.first { FileSystem.status(of: $0) != nil } ?? corrections
        let present = paths.map { FilePath.join(copy, $0) }.filter { FileSystem.status(of: $0) != nil }
        do {
            if let first = present.first {
                return try use(current.kind == .scan ? loader.scan(directory: first) : loader.load(paths: present))
            }
        } catch ScanError.noCoordinators, ScanError.noSwiftFiles {
            // The folder was there, with nothing to draw yet.
        } catch let failure as FlowError {
            Console.report(failure.findings.map { $0.relocated(from: copy, toRevision: name) })
            throw CommandError.failure("the input has errors at \(name), so there is nothing to compare with")
        }
        Console.note("the input has no flow at \(name), so all of it is new")
        return try use(nil)
    }

    private static func path(_ path: String, within root: String) -> String? {
        let relative = FilePath.relative(FileSystem.resolved(path) ?? FilePath.absolute(path), to: root)
        return relative == ".." || relative.hasPrefix("../") ? nil : relative
    }
}

extension Finding {
    /// With paths as git spells them, `revision:path`, since the temporary copy is gone by the time anyone looks.
    fileprivate func relocated(from folder: String, toRevision revision: String) -> Finding {
        func move(_ source: inout SourcePosition?) {
            if let file = source?.file { source?.file = "\(revision):\(FilePath.relative(file, to: folder))" }
        }
        var finding = self
        move(&finding.source)
        for index in notes.indices { move(&finding.notes[index].source) }
        return finding
    }
}
