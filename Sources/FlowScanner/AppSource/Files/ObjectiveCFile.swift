import FlowSupport

/// The little that is read of an app's Objective-C, whose code the scanner does not run.
enum ObjectiveCFile {
    /// Those that a header declares.
    static func classes(in bytes: [UInt8]) -> [String] {
        bytes.withUnsafeBufferPointer { buffer in
            var reader = WordReader(buffer)
            var names: [String] = []
            var followsInterface = false
            while let word = reader.next() {
                if followsInterface && word.followsSpace && !word.text.hasPrefix("UI") { names.append(word.text) }
                followsInterface = word.is("interface")
            }
            return names
        }
    }

    /// The classes that a delegate's launch method makes. The method ends at the next brace that starts a line.
    static func classesMadeAtLaunch(in bytes: [UInt8]) -> [String] {
        ["didFinishLaunchingWithOptions:", "willConnectToSession:"].compactMap { bytes.offset(of: $0) }.flatMap {
            start in
            let method = String(
                decoding: bytes[start..<(bytes.offset(of: "\n}", from: start) ?? bytes.count)], as: UTF8.self)
            return method.replacing(/\/\/.*/, with: "").matches(of: /\[\s*(\w+)\s+(?:alloc|new)\s*\]/).map {
                String($0.1)
            }
        }
    }
}
