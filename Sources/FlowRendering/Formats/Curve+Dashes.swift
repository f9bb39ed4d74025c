import GraphvizKit

extension Curve {
    /// Straight pieces of length `on`, one for every `period` along the curve.
    func dashes(on: Double, period: Double) -> [Curve] {
        let path = samples(steps: 12)
        // A line across a huge picture gets longer dashes, so that their number stays bounded.
        let length = zip(path, path.dropFirst()).reduce(0) { $0 + ($1.1 - $1.0).length }
        let stretch = max(1, length / period / 400)
        let (on, period) = (on * stretch, period * stretch)
        var (next, covered): (Int, Double) = (1, 0)
        func point(at distance: Double) -> Point? {
            while next < path.count {
                let step = path[next] - path[next - 1]
                if step.length > 0 && covered + step.length >= distance {
                    return path[next - 1] + step * ((distance - covered) / step.length)
                }
                covered += step.length
                next += 1
            }
            return nil
        }
        var dashes: [Curve] = []
        while let from = point(at: Double(dashes.count) * period) {
            dashes.append(Curve(through: [from, point(at: Double(dashes.count) * period + on) ?? end]))
        }
        return dashes.filter { on == 0 || $0.points.count > 1 }
    }
}
