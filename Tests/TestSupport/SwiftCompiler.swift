import FlowSupport
import Foundation

/// Compiles Swift as a user's own code: outside the package, against the libraries that were built with the tests.
package enum SwiftCompiler {
    package static func typecheck(_ files: [String], in folder: TemporaryFolder) throws -> ProcessResult {
        try withExtendedLifetime(folder) { try runProcess(["swiftc", "-typecheck"] + flags + files, in: folder.path) }
    }

    /// The compiler's result where it fails, else the program's.
    package static func run(_ files: [String], in folder: TemporaryFolder) throws -> ProcessResult {
        let objects = try String(contentsOfFile: "\(products)/flowmap.product/Objects.LinkFileList", encoding: .utf8)
            .split(separator: "\n").filter { !$0.contains("FlowmapCLI") }
        let build = try TemporaryFolder(["objects": objects.joined(separator: "\n")])
        let links = words("pkg-config --libs libgvc") + words("pkg-config --variable=libdir libgvc").flatMap(searched)
        let compiled = try runProcess(
            ["swiftc", "-o", "\(build.path)/program", "@\(build.path)/objects"] + flags + links
                + syntaxFolders.flatMap(searched) + files,
            in: folder.path)
        return try withExtendedLifetime(build) {
            compiled.status == 0 ? try runProcess(["\(build.path)/program"], in: folder.path) : compiled
        }
    }

    private static let products = FilePath.folder(of: flowmapPath)

    /// The toolchain's SwiftSyntax, which the manifest uses on Linux.
    private static let syntaxFolders: [String] = {
        #if os(Linux)
            words("command -v swift").compactMap(FileSystem.resolved).map {
                FilePath.absolute("\($0)/../../lib/swift/host")
            }
        #else
            []
        #endif
    }()

    private static let flags: [String] = {
        let shims = "\(packageRoot)/.build/checkouts/swift-syntax/Sources/_SwiftSyntaxCShims/include"
        let folders = ["\(products)/Modules", "\(packageRoot)/Sources/CGraphviz", shims] + syntaxFolders
        return ["-swift-version", "6", "-module-name", "UserApp", "-warnings-as-errors"]
            + folders.flatMap { ["-I", $0] }
            + words("pkg-config --cflags-only-I libgvc")
    }()

    private static func searched(_ folder: String) -> [String] {
        ["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]
    }

    private static func words(_ script: String) -> [String] {
        ((try? shell(script).output) ?? "").split(whereSeparator: \.isWhitespace).map(String.init)
    }
}
