import FlowDocs
import FlowRendering
import FlowSupport
import GraphvizKit

struct RenderCommand: Command {
    /// The formats that hold the whole graph, in place of one picture of it.
    private enum WholeFormat: String, CaseIterable {
        case json, html
    }

    /// Past this many screens, one picture of everything is hard to read.
    private static let comfortableScreenCount: Int = 60

    private static let format: Option = Option(
        "format", choices: Diagram.Format.allCases.map(\.rawValue) + WholeFormat.allCases.map(\.rawValue),
        help: "SVG by default.")
    private static let view: Option = Option(
        "view", of: Diagram.View.self,
        help: "Everything, who starts whom, who holds whom, or the screens as cards or as sketches."
    )
    private static let focus: Option = Option(
        "focus", value: "COORDINATOR", help: "Draw one coordinator; on the map or storyboard, also a screen.")
    private static let depth: Option = Option(
        "depth", value: "N", help: "On the map or storyboard: only what is N taps from launch, or from --focus.")
    private static let highlight: Option = Option(
        "highlight", value: "SCREEN", help: "Mark the shortest way to a screen.")
    private static let direction: Option = Option(
        "direction", of: Diagram.Direction.self, help: "Left to right, or top to bottom.")

    private static let scale: Option = Option(
        "scale", value: "NUMBER", help: "A PNG's pixels for each point; 2 by default.")
    private static let fold: Option = Option(
        "fold", help: "Draw a coordinator that wraps one screen as that screen. Large apps do by default.")
    private static let noFold: Option = Option("no-fold", help: "Draw every coordinator as a box.")
    private static let noTitle: Option = Option("no-title", help: "Leave out the title.")

    private static let flowOptions: [Option] = [direction, fold, noFold]

    static let usage: Usage = Usage(
        name: "render", summary: "Draw a flow, a graph or an app.", operands: "INPUT...",
        discussion: InputLoader.discussion,
        options: [
            .output, .force, format, view, focus, depth, highlight, direction, .theme, scale, fold, noFold, noTitle,
        ]
            + [.screenshots, .sourceURL] + InputLoader.options,
        examples: [
            "flowmap render MyApp/ -o app.svg", "flowmap render Flows/Shop.swift --view tree --theme dark -o tree.png",
            "flowmap render Flows/ --focus Checkout --format mermaid",
            "flowmap render MyApp/ --view storyboard --depth 1 -o slide.png",
        ])

    func run(_ arguments: Arguments) throws {
        let whole: WholeFormat? = try arguments.format(Self.format)
        let format: Diagram.Format = try arguments.format(Self.format) ?? .svg
        let (scale, depth) = (try scale(arguments), try depth(arguments))
        if arguments.has(Self.fold) && arguments.has(Self.noFold) {
            throw CommandError.usage("give --fold or --no-fold, not both")
        }
        let output = try Output(arguments)
        var loader = InputLoader(arguments)
        loader.sourceUse = arguments.has(.sourceURL) ? .linking : .none
        let asked: Diagram.View? = arguments.choice(Self.view)
        loader.extent =
            whole == .json || asked == .ownership ? .leaks : whole == .html || asked == .storyboard ? .sketches : .moves
        var input = try loader.load()
        try output.protect(input)
        if whole != .json { input.hideScreens() }
        if let whole {
            warnOfUnusedOptions(arguments, format: whole)
            return try output.write(whole == .html ? explorer(of: input, arguments, output: output) : input.graph.json)
        }
        let needsLayout = ![.dot, .mermaid].contains(format)
        let view = asked ?? usualView(of: input.graph, arguments)
        let drawsAll = needsLayout && !arguments.has(Self.focus) && view == .flow
        let engine: GraphvizEngine = .contained(expectingScreens: drawsAll ? input.graph.screens.count : 0)
        let topology = Topology(input.graph)
        var options = try options(arguments, view: view, topology: topology)
        options.depth = depth
        if needsLayout { options.thumbnails = try screenshots(for: input, arguments, output: output).thumbnails }
        let diagram = try Atlas(topology).diagram(options)
        let theme = arguments.theme
        let bytes =
            try format == .png
            ? png(of: diagram, theme: theme, scale: scale, engine: engine)
            : diagram.render(format, theme: theme, engine: engine)
        try output.write(bytes, isBinary: format.isBinary)
        for excess in format == .mermaid ? diagram.mermaidExcesses : [] {
            Console.warning("this flowchart has \(excess) by default and draws nothing; use --focus or --view tree")
        }
        if diagram.screenCount > Self.comfortableScreenCount && view == .flow && options.focus == nil {
            let views = topology.hasCoordinators ? "--view tree, --focus COORDINATOR or " : ""
            Console.note(
                "this picture has \(diagram.screenCount) screens; for smaller ones try --view map, \(views)'flowmap docs'"
            )
        }
    }

    private func screenshots(for input: Input, _ arguments: Arguments, output: Output) throws -> Screenshots {
        let screenshots = arguments.screenshots(for: input)
        try output.protect(screenshots.paths)
        return screenshots
    }

    private func explorer(of input: Input, _ arguments: Arguments, output: Output) throws -> String {
        let links = try arguments.sourceLinks(root: input.sourceRoot)
        return try Explorer(
            input.graph, screenshots: screenshots(for: input, arguments, output: output), sourceLinks: links
        )
        .explaining(input.calls).html(engine: .contained)
    }

    private func png(of diagram: Diagram, theme: Theme, scale: Double?, engine: GraphvizEngine) throws(RenderError)
        -> [UInt8]
    {
        let picture = try diagram.layOut(engine: engine)
        let png = try picture.png(theme: theme, scale: scale, engine: engine)
        if scale == nil && picture.defaultScale < 2 {
            Console.note(
                "drew at --scale \(picture.defaultScale) to stay within the limit on pixels; SVG and PDF have none")
        }
        return png
    }

    /// An option that only the flow view has asks for that view.
    private func usualView(of graph: Graph, _ arguments: Arguments) -> Diagram.View {
        guard !arguments.has(Self.depth) else { return .map }
        guard graph.readsBestAsMap, !Self.flowOptions.contains(where: arguments.has) else { return .flow }
        let reason =
            graph.coordinators.allSatisfy(\.implied) ? "no coordinators" : counted(graph.screens.count, "screen")
        Console.note("drawing the map, since the app has \(reason); --view flow draws every move as a line")
        return .map
    }

    private func options(_ arguments: Arguments, view: Diagram.View, topology: Topology) throws -> Diagram.Options {
        var options = Diagram.Options(view: view)
        for option in Self.flowOptions where view.isOfScreens && arguments.has(option) {
            Console.warning("--\(option.name) has no effect on the \(view.rawValue)")
        }
        guard view.isOfScreens || !arguments.has(Self.depth) else {
            throw CommandError.usage("--depth needs --view map or --view storyboard")
        }
        options.direction = arguments.choice(Self.direction) ?? options.direction
        options.focus = try arguments[Self.focus].map { name in
            try view.isOfScreens
                ? (try? topology.coordinator(named: name)) ?? topology.node(named: name)
                : topology.coordinator(named: name)
        }
        options.showsTitle = !arguments.has(Self.noTitle)
        options.foldsWrappers = arguments.has(Self.fold) ? true : arguments.has(Self.noFold) ? false : nil
        if let name = arguments[Self.highlight] {
            options.highlight = Journeys(topology).shortest(to: try topology.node(named: name))
            guard options.highlight != nil else {
                throw CommandError.failure("no way from launch or a deep link leads to \(name.quoted)")
            }
        }
        return options
    }

    private func scale(_ arguments: Arguments) throws(CommandError) -> Double? {
        guard let text = arguments[Self.scale] else { return nil }
        guard let scale = Double(text), scale.isFinite, scale > 0 else {
            throw .usage("--scale takes a number above 0, not \(text.quoted)")
        }
        return scale
    }

    private func depth(_ arguments: Arguments) throws(CommandError) -> Int? {
        guard let text = arguments[Self.depth] else { return nil }
        guard let depth = Int(text), depth >= 0 else {
            throw .usage("--depth takes a whole number of taps from 0 up, not \(text.quoted)")
        }
        return depth
    }

    private func warnOfUnusedOptions(_ arguments: Arguments, format: WholeFormat) {
        for option in [Self.view, Self.focus, Self.depth, Self.highlight] where arguments.has(option) {
            Console.warning("--\(option.name) has no effect on \(format), which holds the whole graph")
        }
    }
}
