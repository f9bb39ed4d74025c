import FlowSupport

/// The Swift files under a folder, outside build folders and checkouts, told apart by whether they import the DSL.
package struct FlowFolder {
    package private(set) var flowFiles: [FlowFile] = []
    package private(set) var otherFiles: [FlowFile] = []
    /// What could not be read, and so may be a flow file.
    package private(set) var failures: [FileError] = []

    /// The files have their paths under `path`.
    package init(path: String) {
        let paths = FileSystem.files(under: path) {
            $0 != path && FileSystem.holdsNoOwnCode(folderNamed: FilePath.name(of: $0))
        }
        for path in paths where path.hasSuffix(".swift") {
            do {
                let file = try FlowFile(contentsOf: path)
                if file.importsDSL { flowFiles.append(file) } else { otherFiles.append(file) }
            } catch {
                failures.append(error)
            }
        }
    }
}
