// Every picture starts from a graph, so one import is enough to draw one.
@_exported import FlowAnalysis
@_exported import FlowGraph
