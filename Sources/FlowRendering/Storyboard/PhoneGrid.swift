import GraphvizKit

/// Lines a storyboard's phones up in rows, near where Graphviz has them, and keeps the lines between them straight.
struct PhoneGrid {
    /// A phone with its captions, and room for a few lines to pass.
    private static let pitch: Double = 446
    private static let laneHeight: Double = 7
    /// To reach the next row is not worth a larger gap.
    private static let widestGap: Double = 130

    let plan: MapPlan

    /// The start of the next row, where that is near.
    static func raised(_ height: Double) -> Double {
        let next = (height / pitch).rounded(.up) * pitch
        return next - height < widestGap ? next : height
    }

    /// The top of each stack, given where each wants to be.
    func tops(near wanted: [[Double]]) -> [[Double]] {
        let stacks = plan.columns.stacks
        let origin = stacks.map { Self.room(for: $0.prefix(while: \.cards.isEmpty).count) }.max() ?? 0
        let limit = plan.columns.size.y
        let lines = Dictionary(grouping: plan.diagram.edges, by: \.from)
        var heights: [Int: Double] = [:]
        return zip(stacks, wanted).map { column, wishes in
            var tops = wishes
            var (floor, needed, passing): (Double, Double, [Int]) = (0, plan.columns.height(of: column), [])
            func lay(before ceiling: Double) {
                for (count, index) in passing.enumerated() {
                    let last = ceiling - Self.room(for: passing.count - count)
                    tops[index] = max(floor, min(heights[column[index].top] ?? floor, last))
                    (heights[column[index].top], floor) = (tops[index], tops[index] + Self.laneHeight)
                }
                passing = []
            }
            for (index, stack) in column.enumerated() {
                defer { needed -= plan.columns.height(of: stack.cards) + MapColumns.gap }
                guard let last = stack.cards.last else {
                    passing.append(index)
                    continue
                }
                let lowest = max(floor + Self.room(for: passing.count), origin)
                let row = min(
                    (wishes[index] / Self.pitch).rounded(), ((limit - needed) / Self.pitch + 0.3).rounded(.down))
                let isPhone = plan.diagram.nodes[stack.top].sketch != nil
                let top = max(
                    origin + (isPhone ? row * Self.pitch : wishes[index]),
                    isPhone ? origin + Self.raised(lowest - origin) : lowest)
                lay(before: top)
                tops[index] = top
                floor = top + plan.offsets[last] + plan.cards[last].size.y + MapColumns.gap / 2
                for edge in stack.cards.flatMap({ lines[$0] ?? [] }) {
                    heights[edge.to] = top + plan.offsets[edge.from] + plan.outlet(of: edge)
                }
            }
            lay(before: .infinity)
            return tops
        }
    }

    private static func room(for lines: Int) -> Double { lines == 0 ? 0 : Double(lines) * laneHeight + 2 }
}
