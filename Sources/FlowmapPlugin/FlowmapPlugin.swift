import Foundation
import PackagePlugin

/// `swift package flowmap …`: runs the `flowmap` command in the folder of the package or project.
@main
struct FlowmapPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        try launch(context.tool(named: "flowmap"), arguments: arguments, in: context.package.directoryURL)
    }

    fileprivate func launch(_ tool: PluginContext.Tool, arguments: [String], in folder: URL) throws {
        let process = Process()
        process.executableURL = tool.url
        process.arguments = arguments
        process.currentDirectoryURL = folder
        try process.run()
        process.waitUntilExit()
        guard process.terminationReason != .exit || process.terminationStatus != 0 else { return }
        let ending = process.terminationReason == .exit ? "exited with status" : "was ended by signal"
        Diagnostics.error("flowmap \(ending) \(process.terminationStatus)")
    }
}

#if canImport(XcodeProjectPlugin)
    import XcodeProjectPlugin

    extension FlowmapPlugin: XcodeCommandPlugin {
        func performCommand(context: XcodePluginContext, arguments: [String]) throws {
            // Xcode adds `--target NAME` for each target that is ticked in its dialog.
            var extractor = ArgumentExtractor(arguments)
            _ = extractor.extractOption(named: "target")
            let given = extractor.remainingArguments
            try launch(
                context.tool(named: "flowmap"),
                arguments: given.isEmpty ? ["docs", ".", "--format", "html", "-o", "Flowmap"] : given,
                in: context.xcodeProject.directoryURL)
        }
    }
#endif
