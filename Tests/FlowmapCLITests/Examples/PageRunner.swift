import FlowGraph
import FlowSupport
import Foundation
import TestSupport

/// Runs the examples of one page in order, in a folder that has a copy of Samples, and the sample app as MyApp.
struct PageRunner {
    private let folder: TemporaryFolder
    private var printed = ""

    /// What went wrong, by the line of its block.
    static func failures(in page: String) throws -> [Int: String] {
        var runner = try PageRunner(folder: TemporaryFolder())
        try FileManager.default.copyItem(atPath: "\(packageRoot)/Samples", toPath: "\(runner.folder.path)/Samples")
        for app in try FileSystem.names(in: "\(packageRoot)/Samples/Apps").filter({ !$0.contains(".") }).prefix(1) {
            try FileManager.default.copyItem(
                atPath: "\(packageRoot)/Samples/Apps/\(app)", toPath: "\(runner.folder.path)/MyApp")
        }
        var failures: [Int: String] = [:]
        for block in CodeBlock.all(in: page) { failures[block.line] = try runner.run(block) }
        return failures
    }

    private mutating func run(_ block: CodeBlock) throws -> String? {
        if let path = block.path { try folder.write(block.text, to: path) }
        if block.isSkipped { return nil }
        if block.isOutput { return missingLine(of: block.text).map { "did not print: \($0)\nbut: \(printed)" } }
        switch block.language {
        case "sh", "bash", "console", "shell": return try failure(of: shell(block.text, in: folder))
        case "swift": return try runSwift(block)
        case "json": return try runJSON(block)
        default: return nil
        }
    }

    private mutating func runSwift(_ block: CodeBlock) throws -> String? {
        let imports = block.text.matches(of: /(?m)^import (\w+)/).map(\.1)
        // An app's source needs Apple's frameworks, so only its syntax can be checked.
        let isAppSource = imports.isEmpty ? block.path != nil : !imports.contains { $0.hasPrefix("Flow") }
        let isWords = imports.isEmpty && !isAppSource
        let wrapped =
            "import FlowDescription\n@ContentBuilder<any Word> func example() -> [any Word] {\n\(block.text)}\n"
        let path = ".example/main.swift"
        try folder.write(isWords ? wrapped : block.text, to: path)
        if isAppSource { return try failure(of: runProcess(["swiftc", "-parse", path], in: folder.path)) }
        if isWords { return try failure(of: SwiftCompiler.typecheck([path], in: folder)) }
        guard imports == ["FlowDescription"] else { return try failure(of: SwiftCompiler.run([path], in: folder)) }
        // Corrections are read only with their app, which the page's commands do.
        return try failure(of: SwiftCompiler.typecheck([path], in: folder))
            ?? (block.text.contains("Flow(") && block.path?.hasSuffix("Corrections.swift") != true
                ? failure(of: flowmap("render", path, "--format", "json", in: folder)) : nil)
    }

    private func runJSON(_ block: CodeBlock) throws -> String? {
        let bytes = Array(block.text.utf8)
        do {
            if try JSONValue(parsing: bytes)["transitions"] != nil { _ = try Graph(json: bytes) }
            return nil
        } catch {
            return "\(error)"
        }
    }

    private mutating func failure(of result: ProcessResult) -> String? {
        printed = result.output + result.errors
        return result.status == 0 ? nil : "exit status \(result.status): \(result.errors)"
    }

    private func missingLine(of expected: String) -> Substring? {
        expected.split(separator: "\n").first { line in
            let pattern = line.split(separator: "…", omittingEmptySubsequences: false)
                .map { NSRegularExpression.escapedPattern(for: String($0)) }.joined(separator: ".*")
            return printed.range(of: "(?m)^\(pattern)$", options: .regularExpression) == nil
        }
    }
}
