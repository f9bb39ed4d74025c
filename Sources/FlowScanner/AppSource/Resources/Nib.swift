import FlowSupport

/// One XIB. It is parsed only when a class that it names is asked for.
struct Nib: Sendable {
    let classes: Set<String>
    let interfaces: Lazy<[String: InterfaceTexts]>

    init(path: String, reader: ResourceReader, wording: @escaping @Sendable (String) -> String?) {
        let (bytes, attribute) = (reader.bytes(of: path) ?? [], "customClass=\"")
        var (classes, start): (Set<String>, Int) = ([], 0)
        while let found = bytes.offset(of: attribute, from: start) {
            start = found + attribute.utf8.count
            classes.insert(String(decoding: bytes[start...].prefix { $0 != UInt8(ascii: "\"") }, as: UTF8.self))
        }
        self.classes = classes
        interfaces = Lazy {
            reader.interface(at: path).map { InterfaceTexts.byClass(in: $0.worded(by: wording)) } ?? [:]
        }
    }
}
