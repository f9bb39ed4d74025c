import FlowSupport
import Foundation

/// Compiles Swift as a user's own code: outside the package, against the libraries that were built with the tests.
package enum SwiftCompiler {
    package static func typecheck(_ files: [String], in folder: TemporaryFolder) throws -> ProcessResult {
        try withExtendedLifetime(folder) { try runProcess(["swiftc", "-typecheck"] + flags + files, in: folder.path) }
    }

    /// The compiler's result where it fails, else the program's.
    package static func run(_ files: [String], in folder: TemporaryFolder) throws -> ProcessResult {
        let build = try TemporaryFolder(["objects": objects.joined(separator: "\n")])
        let links =
            words("pkg-config --libs libgvc libpng") + words("pkg-config --variable=libdir libgvc").flatMap(searched)
        let compiled = try runProcess(
            ["swiftc", "-o", "\(build.path)/program", "@\(build.path)/objects"] + flags + links
                + syntaxFolders.flatMap(searched) + files,
            in: folder.path)
        return try withExtendedLifetime(build) {
            compiled.status == 0 ? try runProcess(["\(build.path)/program"], in: folder.path) : compiled
        }
    }

    private static let products = FilePath.folder(of: flowmapPath)

    /// The code of the libraries. SwiftPM's two build systems leave one object for each module, or a folder of them.
    private static let objects: [String] = {
        let names = (try? FileSystem.names(in: products)) ?? []
        let modules = ((try? FileSystem.names(in: "\(packageRoot)/Sources")) ?? []).filter { $0 != "flowmap" }
        return names.filter { name in
            let module = String(name.prefix { $0 != "." })
            return modules.contains(module) || module.trimmingPrefix("_").hasPrefix("Swift") && !name.contains("-tool")
        }
        .flatMap { FileSystem.files(under: "\(products)/\($0)") }.filter { $0.hasSuffix(".o") && !isStale($0) }
    }()

    /// A build folder keeps the object of a source file that has been deleted or moved to another module.
    private static func isStale(_ object: String) -> Bool {
        let folder = FilePath.folder(of: object)
        guard let sources = try? String(contentsOfFile: "\(folder)/sources", encoding: .utf8) else { return false }
        return !sources.contains("/" + FilePath.name(of: object).dropLast(".o".count))
    }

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
        let folders =
            [products, "\(products)/Modules", shims] + ["CGraphviz", "CPNG"].map { "\(packageRoot)/Sources/\($0)" }
            + syntaxFolders
        return ["-swift-version", "6", "-module-name", "UserApp", "-warnings-as-errors"]
            + folders.flatMap { ["-I", $0] }
            + words("pkg-config --cflags-only-I libgvc libpng")
    }()

    private static func searched(_ folder: String) -> [String] {
        ["-L", folder, "-Xlinker", "-rpath", "-Xlinker", folder]
    }

    private static func words(_ script: String) -> [String] {
        ((try? shell(script).output) ?? "").split(whereSeparator: \.isWhitespace).map(String.init)
    }
}
