import FlowDescription
import FlowSupport
import Foundation
import SampleFlows
import Testing

@testable import FlowRendering

struct FormatTests {
    @Test func svgHasASizeATitleADescriptionAndTooltips() throws {
        let picture = try Diagram(shop).layOut()
        let svg = try ParsedSVG(picture.svg())
        #expect(svg.root.attributes["width"].flatMap(Double.init) == picture.width)
        #expect(svg.root.attributes["height"].flatMap(Double.init) == picture.height)
        #expect(svg.root.tooltip == "Shop app")
        #expect(svg.root.children[1].name == "desc")
        #expect(svg.root.children[1].text.hasPrefix("Navigation of Shop app: 20 screens in 6 coordinators."))
        #expect((svg.all("node") + svg.all("edge") + svg.all("cluster")).allSatisfy { $0.tooltip != nil })
        #expect(svg.all("edge").contains { $0.tooltip == "Category → Filters: present as sheet, on filter" })
        #expect(
            svg.elements.compactMap { $0.attributes["font-size"].flatMap(Double.init) }.min()
                == Picture.smallestTextSize)
    }

    @Test func theDarkTwinDiffersOnlyInColour() throws {
        let picture = try Diagram(shop).layOut()
        func shapes(_ theme: Theme) -> String { picture.svg(theme: theme).replacing(/#[0-9A-F]{6}/, with: "") }
        #expect(picture.svg(theme: .dark) != picture.svg())
        #expect(shapes(.dark) == shapes(.light))
    }

    @Test(arguments: [Theme.light, .dark]) func textHasEnoughContrast(theme: Theme) {
        func luminance(_ ink: Ink) -> Double {
            let value = Int(theme[ink].dropFirst(), radix: 16) ?? 0
            return zip([16, 8, 0], [0.2126, 0.7152, 0.0722]).reduce(0.05) { sum, channel in
                let level = Double(value >> channel.0 & 0xFF) / 255
                return sum + channel.1 * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4))
            }
        }
        for hue in Hue.allCases {
            for ink in [Ink.text, .secondaryText, .tint(hue, .full)] {
                let ratio = luminance(ink) / luminance(.tint(hue, .wash))
                #expect(max(ratio, 1 / ratio) >= 4.5, "\(ink) on \(hue)")
            }
        }
    }

    @Test(arguments: Diagram.Format.allCases) func threadsAllGetTheSameBytes(format: Diagram.Format) throws {
        let graph = try Graph(swiftUITabs)
        let results = Workers.map(Array(0..<6), threads: 6) { _ in try? Diagram(graph).render(format, scale: 0.5) }
        #expect(results[0]?.isEmpty == false)
        #expect(Set(results).count == 1)
    }

    @Test func pngIsTwiceTheSizeUnlessScaled() throws {
        let picture = try Diagram(routerTutorial).layOut()
        #expect(try pixelSize(of: picture.png()) == [Int(picture.width) * 2, Int(picture.height) * 2])
        #expect(try pixelSize(of: picture.png(scale: 1)) == [Int(picture.width), Int(picture.height)])
        #expect(try pixelSize(of: picture.png(scale: 1e-9))?.min() == 1)
    }

    @Test(arguments: [0, -1, .nan, .infinity, 100, 1e300] as [Double]) func anImpossibleScaleIsRefused(scale: Double)
        throws
    {
        let error = #expect(throws: RenderError.self) { try Diagram(shop).render(.png, scale: scale) }
        #expect(error?.description.contains(scale > 0 && scale.isFinite ? "120 megapixels" : "above 0") == true)
    }

    @Test func pdfHoldsNoTimeOfDay() throws {
        let diagram = try Diagram(routerTutorial)
        let first = try diagram.render(.pdf)
        Thread.sleep(forTimeInterval: 1.1)
        #expect(first.starts(with: "%PDF-".utf8))
        #expect(try diagram.render(.pdf) == first)
    }

    @Test func aThumbnailIsEmbedded() throws {
        func picture(_ thumbnail: Thumbnail?) throws -> Picture {
            try Diagram(routerTutorial) { options, topology in
                options.thumbnails[topology.graph.screens[0].id] = thumbnail
            }.layOut()
        }
        let with = try picture(Thumbnail(tinyPNG))
        let images = try ParsedSVG(with.svg()).elements.filter { $0.name == "image" }
        #expect(
            images.map { $0.attributes["xlink:href"] } == [
                "data:image/png;base64," + Data(tinyPNG).base64EncodedString()
            ])
        #expect(try with.height > picture(nil).height + 150)
        #expect(try pixelSize(of: with.png(scale: 1)) == [Int(with.width), Int(with.height)])
    }

    @Test func aCutOffImageIsNoThumbnail() {
        let jpeg: [UInt8] = [0xFF, 0xD8, 0xFF, 0xE0, 0, 2, 0xFF, 0xC0, 0, 11, 8, 0, 4, 0, 2, 1, 1, 17, 0, 0xFF, 0xD9]
        for image in [tinyPNG, jpeg] {
            #expect(pixelSize(of: image) == [2, 4])
            #expect(image.indices.allSatisfy { Thumbnail(Array(image[..<$0])) == nil })
        }
    }

    @Test func mermaidStatesEachStyleOnceAndGivesEveryNodeOne() throws {
        let diagram = try Diagram(shop)
        let lines = diagram.mermaid().split(separator: "\n").map { $0.split(separator: " ") }
        let styles = lines.filter { $0[0] == "classDef" }.map { $0[2...] }
        let styled = lines.filter { $0[0] == "class" }.flatMap { $0[1].split(separator: ",") }
        #expect(Set(styles).count == styles.count && styles.count < diagram.nodes.count)
        #expect(styled.filter { $0.hasPrefix("n") }.sorted() == diagram.nodes.indices.map { "n\($0)" }.sorted())
    }

    @Test func theAdaptiveThemeTurnsEveryColourIntoItsDarkTwin() throws {
        let picture = try Diagram(shop).layOut()
        let svg = picture.svg(theme: .adaptive)
        let drawing = svg.replacing(/<style>.*\n/, with: "")
        let rules = Dictionary(
            uniqueKeysWithValues: svg.matches(of: /\[(\w+="#\w+")\]\{\w+:(#\w+)\}/).map { ($0.1, $0.2) })
        let dark = drawing.replacing(/(fill|stroke)="#\w+"/) { "\($0.1)=\"\(rules[$0.0] ?? "")\"" }
        #expect(dark == picture.svg(theme: .dark))
        #expect(drawing.lowercased() == picture.svg().lowercased())
    }

    @Test func mermaidHasASubgraphForEachCoordinator() throws {
        let lines = try Diagram(shop) { options, _ in options.focus = "Cart" }.mermaid().split(separator: "\n")
        #expect(
            lines.filter { !$0.hasPrefix("  class") && !$0.hasPrefix("  acc") } == [
                "flowchart LR", "  subgraph c0[\"Cart\"]", "    n0(\"Cart\")", "    n1(\"Promo Code\")", "  end",
                "  n2(\"Checkout\")", "  n3(\"App\")", "  n0 -.->|\"present#58; add code\"| n1",
                "  n0 -.->|\"present#58; check out\"| n2", "  n3 ==>|\"tab 2\"| n0",
            ])
    }
}
