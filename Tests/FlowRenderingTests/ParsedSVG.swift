import Foundation
import Testing

#if canImport(FoundationXML)
    import FoundationXML
#endif

/// An SVG as an XML parser sees it.
final class ParsedSVG: NSObject, XMLParserDelegate {
    final class Element {
        let name: String
        let attributes: [String: String]
        var children: [Element] = []
        /// All the text within it.
        var text = ""

        init(name: String, attributes: [String: String]) {
            self.name = name
            self.attributes = attributes
        }

        var classes: Set<Substring> { Set(attributes["class", default: ""].split(separator: " ")) }
        var tooltip: String? { children.first { $0.name == "title" }?.text }
        var texts: [String] { children.filter { $0.name == "text" }.map(\.text) }
    }

    private(set) var elements: [Element] = []
    private var open: [Element] = []

    var root: Element { elements[0] }

    init(_ source: String) throws {
        super.init()
        let parser = XMLParser(data: Data(source.utf8))
        parser.delegate = self
        try #require(parser.parse() && parser.parserError == nil, "\(String(describing: parser.parserError))")
    }

    func all(_ classes: Substring...) -> [Element] { elements.filter { $0.classes.isSuperset(of: classes) } }

    func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        let element = Element(name: name, attributes: attributes)
        open.last?.children.append(element)
        open.append(element)
        elements.append(element)
    }

    func parser(_ parser: XMLParser, didEndElement: String, namespaceURI: String?, qualifiedName: String?) {
        open.removeLast()
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) {
        for element in open.dropFirst() { element.text += text }
    }
}
