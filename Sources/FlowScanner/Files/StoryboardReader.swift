import FlowGraph
import FlowSupport
import Foundation

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// Collects the scenes and segues of a storyboard's XML.
final class StoryboardReader: NSObject, XMLParserDelegate {
    private let path: String
    private var storyboard: Storyboard
    private var depth: Int = 0
    private var sceneDepth: Int = 0

    /// A file that is not well-formed, as in a merge conflict, is read up to the line of its fault.
    static func read(_ bytes: [UInt8], path: String) -> (storyboard: Storyboard, faultyLine: Int?) {
        let reader = StoryboardReader(path: path)
        let parser = XMLParser(data: Data(bytes))
        parser.delegate = reader
        let isWhole = parser.parse() && parser.parserError == nil && reader.depth == 0
        return (reader.storyboard, isWhole ? nil : max(parser.lineNumber, 1))
    }

    private init(path: String) {
        self.path = path
        storyboard = Storyboard(path: path, name: FilePath.name(of: path).beforeLastDot ?? path)
    }

    func parser(
        _ parser: XMLParser, didStartElement element: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        depth += 1
        if element == "document" {
            storyboard.initialScene = attributes["initialViewController"]
        } else if attributes["sceneMemberID"] == "viewController", let id = attributes["id"] {
            sceneDepth = depth
            storyboard.scenes.append(
                Storyboard.Scene(
                    id: id, element: element, customClass: attributes["customClass"],
                    identifier: attributes["storyboardIdentifier"],
                    reference: element == "viewControllerPlaceholder"
                        ? (attributes["storyboardName"] ?? storyboard.name, attributes["referencedIdentifier"]) : nil))
        } else if element == "segue", let scene = storyboard.scenes.indices.last,
            let destination = attributes["destination"]
        {
            storyboard.scenes[scene].segues.append(
                Storyboard.Segue(
                    destination: destination, kind: .init(rawValue: attributes["kind"] ?? "show") ?? .custom,
                    identifier: attributes["identifier"] ?? attributes["unwindAction"],
                    presentationStyle: attributes["modalPresentationStyle"], isManual: depth == sceneDepth + 2,
                    source: SourcePosition(file: path, line: parser.lineNumber)))
        }
    }

    func parser(_ parser: XMLParser, didEndElement element: String, namespaceURI: String?, qualifiedName: String?) {
        depth -= 1
    }
}
