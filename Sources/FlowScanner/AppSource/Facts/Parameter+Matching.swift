/// An argument, as far as it decides which parameter it goes to.
protocol Labelled {
    var label: String? { get }
    var isTrailing: Bool { get }
}

extension Argument: Labelled {}

extension [Parameter] {
    func fit(_ arguments: [some Labelled]) -> Bool { areInOrder(arguments) || positions(for: arguments) != nil }

    /// Whether each has the argument at its own position, as in most calls.
    func areInOrder(_ arguments: [some Labelled]) -> Bool {
        count == arguments.count
            && indices.allSatisfy {
                !arguments[$0].isTrailing && !self[$0].isVariadic && self[$0].label == arguments[$0].label
            }
    }

    /// The position of each argument's parameter; `nil` where the labels do not fit.
    func positions(for arguments: [some Labelled]) -> [Int]? {
        var positions: [Int] = []
        var next = 0
        for argument in arguments {
            if argument.label == nil && !argument.isTrailing && next > 0 && self[next - 1].isVariadic {
                positions.append(next - 1)
                continue
            }
            let skippable: Int = self[next...].firstIndex { $0.defaultValue == nil && !$0.isVariadic } ?? count - 1
            let reachable = next..<Swift.max(next, skippable + 1)
            func needsClosure(_ parameter: Parameter) -> Bool {
                parameter.defaultValue == nil && !arguments.contains { $0.isTrailing && $0.label == parameter.label }
            }
            let found: Int? =
                argument.isTrailing && argument.label == nil
                ? reachable.first {
                    self[$0].type?.form == .function
                        && (self[$0].defaultValue == nil || $0 == skippable || !needsClosure(self[skippable]))
                } ?? reachable.last
                : reachable.first { self[$0].label == argument.label }
            guard let position = found else { return nil }
            positions.append(position)
            next = position + 1
        }
        return self[next...].allSatisfy { $0.defaultValue != nil || $0.isVariadic } ? positions : nil
    }
}
