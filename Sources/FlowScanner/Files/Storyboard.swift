import FlowGraph

/// The scenes and segues of one storyboard file.
struct Storyboard: Sendable {
    struct Scene: Sendable {
        let id: String
        /// The element's name, such as `navigationController`.
        let element: String
        let customClass: String?
        let identifier: String?
        /// Where a reference to another storyboard leads.
        let reference: (storyboard: String, identifier: String?)?
        var segues: [Segue] = []

        /// The custom class, or else UIKit's own.
        var typeName: String { customClass ?? "UI" + element.prefix(1).uppercased() + element.dropFirst() }
    }

    struct Segue: Sendable {
        let destination: String
        let kind: String
        let identifier: String?
        let presentationStyle: String?
        /// No control sets it off, so it runs only where code performs it.
        let isManual: Bool
        let source: SourcePosition
    }

    let name: String
    private(set) var initialScene: String?
    private(set) var scenes: [Scene] = []

    init(path: String, bytes: [UInt8]) {
        name = String(path.split(separator: "/").last ?? "").beforeLastDot ?? path
        var sceneDepth: Int = 0
        for tag in MarkupTag.all(in: bytes) {
            if tag.name == "document" {
                initialScene = tag["initialViewController"]
            } else if tag["sceneMemberID"] == "viewController", let id: String = tag["id"] {
                sceneDepth = tag.depth
                scenes.append(
                    Scene(
                        id: id, element: tag.name, customClass: tag["customClass"],
                        identifier: tag["storyboardIdentifier"],
                        reference: tag.name == "viewControllerPlaceholder"
                            ? (tag["storyboardName"] ?? name, tag["referencedIdentifier"]) : nil))
            } else if tag.name == "segue", !scenes.isEmpty, let destination: String = tag["destination"] {
                scenes[scenes.count - 1].segues.append(
                    Segue(
                        destination: destination, kind: tag["kind"] ?? "show",
                        identifier: tag["identifier"] ?? tag["unwindAction"],
                        presentationStyle: tag["modalPresentationStyle"],
                        isManual: tag.depth == sceneDepth + 2,
                        source: SourcePosition(file: path, line: tag.line)))
            }
        }
    }
}

/// An opening XML tag. Interface Builder writes nothing else that matters here.
private struct MarkupTag {
    let name: String
    let line: Int
    let depth: Int
    private let pieces: [ArraySlice<UInt8>]

    static func all(in bytes: [UInt8]) -> [MarkupTag] {
        var line: Int = 1
        var depth: Int = 0
        return bytes.split(separator: UInt8(ascii: "<")).compactMap { text in
            defer {
                line += text.count { $0 == 10 }
                let isEmptyElement: Bool =
                    text.lastIndex(of: UInt8(ascii: ">")).map { text[..<$0].last == UInt8(ascii: "/") } ?? true
                if text.first == UInt8(ascii: "/") {
                    depth -= 1
                } else if !isEmptyElement && text.first != UInt8(ascii: "!") {
                    depth += 1
                }
            }
            let name: String = String(decoding: text.prefix { $0 > 32 && $0 != UInt8(ascii: ">") }, as: UTF8.self)
            guard name == "document" || name == "segue" || name.hasSuffix(in: ["Controller", "Placeholder"]) else {
                return nil
            }
            return MarkupTag(
                name: name, line: line, depth: depth,
                pieces: text.split(separator: UInt8(ascii: "\""), omittingEmptySubsequences: false))
        }
    }

    subscript(attribute: String) -> String? {
        for index in stride(from: 0, to: pieces.count - 1, by: 2) {
            guard pieces[index].split(whereSeparator: { $0 <= 32 }).last?.elementsEqual("\(attribute)=".utf8) == true
            else { continue }
            let entities: [(String, String)] = [
                ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&"),
            ]
            return entities.reduce(String(decoding: pieces[index + 1], as: UTF8.self)) {
                $0.replacing($1.0, with: $1.1)
            }
        }
        return nil
    }
}
