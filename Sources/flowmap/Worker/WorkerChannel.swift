import Foundation
import GraphvizKit

/// Jobs and outcomes between two processes. A message is a count of fields, then each field after its length.
struct WorkerChannel {
    let input: FileHandle
    let output: FileHandle

    private static let longestField: Int = 1 << 30

    func send(_ job: GraphvizJob) -> Bool {
        let texts: [[UInt8]] = [job.output.rawValue, job.dot, job.drawing].map { Array($0.utf8) }
        return send(fields: texts + job.images.flatMap { [Array($0.key.utf8), $0.value] })
    }

    func receiveJob() -> GraphvizJob? {
        guard let fields = receiveFields(), fields.count >= 3,
            let output = GraphvizJob.Output(rawValue: text(fields[0]))
        else { return nil }
        var job = GraphvizJob(output, dot: text(fields[1]), drawing: text(fields[2]))
        for index in stride(from: 4, to: fields.count, by: 2) { job.images[text(fields[index - 1])] = fields[index] }
        return job
    }

    func send(_ outcome: GraphvizEngine.Outcome) -> Bool {
        switch outcome {
        case .success(let bytes): send(fields: [bytes])
        case .failure(.missingPlugin(let name)): send(fields: [Array("plugin".utf8), Array(name.utf8)])
        case .failure(.failed(let message)): send(fields: [[], Array(message.utf8)])
        case .failure(let other): send(fields: [[], Array(other.description.utf8)])
        }
    }

    /// Also true where the other side has gone, since receiving then takes no time.
    func hasMessage(within seconds: Int) -> Bool {
        var request = pollfd(fd: input.fileDescriptor, events: Int16(POLLIN), revents: 0)
        while true {
            let count = poll(&request, 1, Int32(seconds) * 1000)
            if count >= 0 || errno != EINTR { return count != 0 }
        }
    }

    /// `nil` where the other side has gone.
    func receiveOutcome() -> GraphvizEngine.Outcome? {
        guard let fields = receiveFields(), let last = fields.last else { return nil }
        if fields.count == 1 { return .success(last) }
        return .failure(fields[0].isEmpty ? .failed(text(last)) : .missingPlugin(text(last)))
    }

    private func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }

    private func send(fields: [[UInt8]]) -> Bool {
        var message: [UInt8] = withUnsafeBytes(of: fields.count) { Array($0) }
        for field in fields {
            withUnsafeBytes(of: field.count) { message += $0 }
            message += field
        }
        return (try? output.write(contentsOf: message)) != nil
    }

    private func receiveFields() -> [[UInt8]]? {
        guard let count = receiveLength() else { return nil }
        var fields: [[UInt8]] = []
        while fields.count < count {
            guard let field = receiveLength().flatMap(receive(count:)) else { return nil }
            fields.append(field)
        }
        return fields
    }

    private func receiveLength() -> Int? {
        let length = receive(count: MemoryLayout<Int>.size)?.withUnsafeBytes { $0.loadUnaligned(as: Int.self) }
        return length.flatMap { (0...Self.longestField).contains($0) ? $0 : nil }
    }

    private func receive(count: Int) -> [UInt8]? {
        let data = count == 0 ? Data() : try? input.read(upToCount: count)
        return data?.count == count ? data.map(Array.init) : nil
    }
}
