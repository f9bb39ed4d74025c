/// The outline of a panel with all that it leads to, as steps along the direction of the diagram.
struct Contour {
    struct Step {
        var length: Double
        var top: Double
        var bottom: Double
    }

    /// The far end of a longer outline counts as one step, so that a deep tree costs no more than a wide one.
    private static let maximumSteps: Int = 48

    private(set) var steps: [Step]

    var length: Double { steps.reduce(0) { $0 + $1.length } }
    var top: Double { steps.map(\.top).min() ?? 0 }
    var bottom: Double { steps.map(\.bottom).max() ?? 0 }

    init(_ steps: [Step] = []) {
        self.steps = steps
        guard steps.count > Self.maximumSteps else { return }
        self.steps = Array(steps.prefix(Self.maximumSteps - 1))
        var rest = Contour()
        rest.steps = Array(steps.dropFirst(Self.maximumSteps - 1))
        self.steps.append(Step(length: rest.length, top: rest.top, bottom: rest.bottom))
    }

    func lowered(by offset: Double) -> Contour {
        Contour(steps.map { Step(length: $0.length, top: $0.top + offset, bottom: $0.bottom + offset) })
    }

    /// How far `other` must be lowered to lie wholly below.
    func clearance(for other: Contour) -> Double {
        stretches(with: other).compactMap { stretch in
            stretch.own.flatMap { own in stretch.other.map { own.bottom - $0.top } }
        }.max() ?? 0
    }

    func union(_ other: Contour) -> Contour {
        Contour(
            stretches(with: other).map { stretch in
                Step(
                    length: stretch.length, top: min(stretch.own?.top ?? .infinity, stretch.other?.top ?? .infinity),
                    bottom: max(stretch.own?.bottom ?? -.infinity, stretch.other?.bottom ?? -.infinity))
            })
    }

    /// Both outlines, cut wherever either has a step.
    private func stretches(with other: Contour) -> [(length: Double, own: Step?, other: Step?)] {
        var sides: [[Step]] = [steps.reversed(), other.steps.reversed()]
        var stretches: [(length: Double, own: Step?, other: Step?)] = []
        while let length = sides.compactMap(\.last?.length).min() {
            stretches.append((length, sides[0].last, sides[1].last))
            for side in sides.indices where !sides[side].isEmpty {
                sides[side][sides[side].count - 1].length -= length
                if sides[side][sides[side].count - 1].length <= 0 { sides[side].removeLast() }
            }
        }
        return stretches
    }
}
