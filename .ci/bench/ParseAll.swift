// The baseline for a scan: parses every Swift file below a folder with SwiftParser, on all cores.
import Foundation
import SwiftParser

let root = CommandLine.arguments[1]
let paths: [String] = try FileManager.default.subpathsOfDirectory(atPath: root).filter { $0.hasSuffix(".swift") }
let next = DispatchSemaphore(value: 1)
let running = DispatchGroup()
nonisolated(unsafe) var pending: [String] = paths

// Threads of its own, since a dispatch queue's stack is too small for deep expressions.
for _ in 0..<ProcessInfo.processInfo.activeProcessorCount {
    running.enter()
    let thread = Thread {
        defer { running.leave() }
        while true {
            next.wait()
            let path: String? = pending.popLast()
            next.signal()
            guard let path else { return }
            let bytes: [UInt8] = FileManager.default.contents(atPath: "\(root)/\(path)").map(Array.init) ?? []
            bytes.withUnsafeBufferPointer { _ = Parser.parse(source: $0) }
        }
    }
    thread.stackSize = 64 << 20
    thread.start()
}
running.wait()
print("parsed \(paths.count) files")
