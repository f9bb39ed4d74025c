import FlowSupport
import GraphvizKit

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Jobs and outcomes between two processes. A message is a count of fields, then each field after its length.
struct WorkerChannel {
    let input: Int32
    let output: Int32

    private static let longestField: Int = 1 << 30

    func send(_ job: GraphvizJob) -> Bool {
        let texts: [[UInt8]] = [job.output.rawValue, job.dot, job.drawing].map { Array($0.utf8) }
        return send(fields: texts + job.images.flatMap { [Array($0.key.utf8), $0.value] })
    }

    func receiveJob() -> GraphvizJob? {
        guard let fields: [[UInt8]] = receiveFields(), fields.count >= 3,
            let output: GraphvizJob.Output = GraphvizJob.Output(rawValue: text(fields[0]))
        else { return nil }
        var job: GraphvizJob = GraphvizJob(output, dot: text(fields[1]), drawing: text(fields[2]))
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

    /// `nil` where the other side has gone, with `errno` at `EAGAIN` where it only took too long.
    func receiveOutcome() -> GraphvizEngine.Outcome? {
        guard let fields: [[UInt8]] = receiveFields(), let last: [UInt8] = fields.last else { return nil }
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
        return FileSystem.write(message, toDescriptor: output)
    }

    private func receiveFields() -> [[UInt8]]? {
        guard let count: Int = receiveLength() else { return nil }
        var fields: [[UInt8]] = []
        while fields.count < count {
            guard let field: [UInt8] = receiveLength().flatMap(receive(count:)) else { return nil }
            fields.append(field)
        }
        return fields
    }

    private func receiveLength() -> Int? {
        let length: Int? = receive(count: MemoryLayout<Int>.size)?.withUnsafeBytes { $0.loadUnaligned(as: Int.self) }
        return length.flatMap { (0...Self.longestField).contains($0) ? $0 : nil }
    }

    private func receive(count: Int) -> [UInt8]? {
        var bytes: [UInt8] = Array(repeating: 0, count: count)
        var filled: Int = 0
        while filled < count {
            errno = 0
            let received: Int = bytes.withUnsafeMutableBytes {
                read(input, $0.baseAddress?.advanced(by: filled), count - filled)
            }
            guard received > 0 || errno == EINTR else { return nil }
            filled += max(received, 0)
        }
        return bytes
    }
}
