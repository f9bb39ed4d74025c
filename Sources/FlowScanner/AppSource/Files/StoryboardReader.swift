import FlowGraph
import FlowSupport

/// Picks the scenes and segues out of a storyboard's elements.
struct StoryboardReader {
    let document: InterfaceDocument
    let path: String

    var storyboard: Storyboard {
        var storyboard = Storyboard(path: path, name: FilePath.name(of: path).beforeLastDot ?? path)
        var controller: InterfaceDocument.Element?
        var tabTitlesOfRoots: [String: String] = [:]
        for element in document.elements {
            if element.name == "document" {
                storyboard.initialScene = element["initialViewController"]
            } else if element["sceneMemberID"] == "viewController", let id = element["id"] {
                controller = element
                storyboard.scenes.append(scene(element, id: id, in: storyboard.name))
            } else if element.name == "segue", let controller, let destination = element["destination"] {
                let last = storyboard.scenes.count - 1
                storyboard.scenes[last].segues.append(segue(element, from: controller, to: destination))
                if element["relationship"] == "rootViewController" {
                    tabTitlesOfRoots[destination] = storyboard.scenes[last].tabTitle
                }
            }
        }
        for (index, scene) in storyboard.scenes.enumerated() {
            storyboard.scenes[index].tabTitle = tabTitlesOfRoots[scene.id] ?? scene.tabTitle
        }
        storyboard.interfaces = InterfaceTexts.byClass(in: document, scenes: storyboard.scenes)
        return storyboard
    }

    private func scene(_ element: InterfaceDocument.Element, id: String, in storyboard: String) -> Storyboard.Scene {
        Storyboard.Scene(
            id: id, element: element.name, customClass: element["customClass"],
            identifier: element["storyboardIdentifier"],
            reference: element.name == "viewControllerPlaceholder"
                ? (element["storyboardName"] ?? storyboard, element["referencedIdentifier"]) : nil,
            title: document.title(ofController: element), presentationStyle: element["modalPresentationStyle"],
            tabTitle: document.child(of: element, key: "tabBarItem").flatMap(document.text(ofControl:)))
    }

    private func segue(
        _ element: InterfaceDocument.Element, from controller: InterfaceDocument.Element, to destination: String
    ) -> Storyboard.Segue {
        let source = document.source(of: element)
        return Storyboard.Segue(
            destination: destination, kind: .init(rawValue: element["kind"] ?? "show") ?? .custom,
            identifier: element["identifier"] ?? element["unwindAction"],
            presentationStyle: element["modalPresentationStyle"],
            maker: element["destinationCreationSelector"].map { String($0.prefix { $0 != ":" }) },
            isManual: source?.index == controller.index,
            control: element["kind"] == "embed" ? nil : source.flatMap(document.text(ofControl:)),
            outlet: document.descendants(of: controller).first {
                $0.name == "outlet" && $0["destination"] == source?["id"]
                    && document.source(of: $0)?.index == controller.index
                    && ["button", "barButtonItem"].contains(source?.name)
            }?["property"],
            source: SourcePosition(file: path, line: element.line))
    }
}
