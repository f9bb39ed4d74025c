import FlowGraph

extension Graph.Screen {
    /// Whether its type reads as one of UIKit's, whose ways back a scan sees far more surely than SwiftUI's.
    var isViewController: Bool { ["Controller", "VC"].contains { type?.hasSuffix($0) == true } }
}
