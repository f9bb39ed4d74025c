import GraphvizKit

extension Canvas {
    init(_ scene: Scene, theme: Theme) {
        self.init(size: scene.size, background: theme[.page])
        for mark in scene.markGroups.lazy.flatMap(\.marks) {
            switch mark {
            case .box(let frame, let radius, let fill, let stroke):
                draw(Curve(around: frame, radius: radius), fill: fill, stroke: stroke, theme)
            case .curve(let curve, let fill, let stroke):
                draw(curve, fill: fill, stroke: stroke, theme)
            case .text(let block, let top, let alignment, let ink):
                for (index, line) in block.visibleLines.enumerated() {
                    text(
                        line, at: top + Point(x: 0, y: block.baseline(ofLine: index)), alignment: alignment,
                        font: Font.family + (block.font.isBold ? " Bold" : block.font.isItalic ? " Italic" : ""),
                        size: block.font.size, color: theme[ink]
                    )
                }
            case .image(let thumbnail, let frame):
                image(thumbnail.bytes, center: frame.center, size: frame.size)
            }
        }
    }

    private mutating func draw(_ shape: Curve, fill: Ink?, stroke: Stroke?, _ theme: Theme) {
        guard shape.points.count > 1 else { return }
        let solid = stroke?.dashes == nil ? stroke : nil
        if fill != nil || solid != nil {
            curve(
                shape.points, fill: fill.map { theme[$0] }, stroke: solid.map { theme[$0.ink] },
                width: solid?.width ?? 1)
        }
        // Graphviz has one dash pattern and no round caps, so each dash is a shape of its own.
        guard let stroke, let dashes = stroke.dashes else { return }
        for dash in shape.dashes(on: dashes.on == 0 ? 0 : dashes.on + stroke.width, period: dashes.on + dashes.off) {
            if dashes.on == 0 {
                dot(at: dash.start, radius: stroke.width / 2, color: theme[stroke.ink])
            } else {
                curve(dash.points, fill: nil, stroke: theme[stroke.ink], width: stroke.width)
            }
        }
    }
}
