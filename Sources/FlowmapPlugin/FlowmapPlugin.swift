import PackagePlugin

@main
struct FlowmapPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {}
}
