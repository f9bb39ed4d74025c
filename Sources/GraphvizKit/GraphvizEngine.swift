/// Where jobs are carried out.
package struct GraphvizEngine: Sendable {
    package typealias Outcome = Result<[UInt8], GraphvizError>

    /// Gives one outcome for each job, in order.
    package let run: @Sendable ([GraphvizJob]) -> [Outcome]

    package init(run: @escaping @Sendable ([GraphvizJob]) -> [Outcome]) { self.run = run }

    package static let inProcess: GraphvizEngine = GraphvizEngine { $0.map(Graphviz.run) }
}
