import SwiftSyntax

/// The operator groups that matter here, loosest first.
private enum Precedence: Int {
    case assignment, ternary, or, and, comparison, coalescing, cast, sum, other

    init(_ node: ExprSyntax) {
        switch node.kind {
        case .assignmentExpr: self = .assignment
        case .unresolvedTernaryExpr: self = .ternary
        case .unresolvedAsExpr, .unresolvedIsExpr: self = .cast
        default:
            switch node.as(BinaryOperatorExprSyntax.self)?.operator.text {
            case "+=": self = .assignment
            case "||": self = .or
            case "&&": self = .and
            case "==", "!=", "===", "!==": self = .comparison
            case "??": self = .coalescing
            case "+": self = .sum
            default: self = .other
            }
        }
    }
}

extension Lowering {
    /// The parser leaves operands and operators in one flat list, which alternates between them.
    func fold(_ parts: ArraySlice<ExprSyntax>) -> Expression {
        guard let first = parts.first else { return .unknown }
        guard parts.count > 2 else { return expression(first) }
        return descending(into: first) { split(parts) } ?? .unknown
    }

    private func split(_ parts: ArraySlice<ExprSyntax>) -> Expression {
        let places: [(index: Int, precedence: Precedence)] = stride(
            from: parts.startIndex + 1, to: parts.endIndex, by: 2
        )
        .map { ($0, Precedence(parts[$0])) }
        let loosest = places.map(\.precedence).min { $0.rawValue < $1.rawValue } ?? .other
        let cuts = places.filter { $0.precedence == loosest }.map(\.index)
        let at = loosest == .cast ? cuts[cuts.count - 1] : cuts[0]
        let sign = parts[at].as(BinaryOperatorExprSyntax.self)?.operator.text
        func operands() -> [Expression] {
            zip([parts.startIndex - 1] + cuts, cuts + [parts.endIndex]).map { fold(parts[($0 + 1)..<$1]) }
        }
        switch loosest {
        case .assignment:
            let (target, value) = (fold(parts[..<at]), fold(parts[(at + 1)...]))
            if Appearance.isSet(by: target) { return .oneOf([]) }
            let place = line(of: parts[at])
            return sign == nil
                ? .assign(target, value, line: place)
                : .call(.member(target, "append"), [Argument(label: nil, value: value)], line: place)
        case .ternary:
            let then =
                parts[at].as(UnresolvedTernaryExprSyntax.self).map { expression($0.thenExpression) } ?? .unknown
            return .choice([
                Branch(conditions: [Condition(pattern: nil, value: fold(parts[..<at]))], body: [then]),
                Branch(conditions: [], body: [fold(parts[(at + 1)...])]),
            ])
        case .cast:
            let operand = fold(parts[..<at])
            guard parts.indices.contains(at + 1), let target = parts[at + 1].as(TypeExprSyntax.self)?.type
            else { return operand }
            let cast: Expression = .cast(operand, type(target))
            return parts[at].kind == .unresolvedIsExpr ? .operation(.notEqual, [cast, .nothing]) : cast
        case .or: return .operation(.or, operands())
        case .and: return .operation(.and, operands())
        case .comparison: return .operation(sign == "==" || sign == "===" ? .equal : .notEqual, operands())
        case .coalescing: return .operation(.orElse, operands())
        // A sum of collections holds the elements of each; any other sum is unknown.
        case .sum: return .oneOf(operands().map { if case .text = $0 { .unknown } else { $0 } })
        case .other:
            // A custom operator before a closure, such as `Label() &> { … }`, configures its left side.
            if cuts.count == 1, parts.last?.kind == .closureExpr, case let sides = operands() {
                return .call(
                    .member(sides[0], "then"), [Argument(label: nil, value: sides[1], isTrailing: true)],
                    line: line(of: parts[at]))
            }
            return sign == "=>"
                ? .tuple(operands().map { Argument(label: nil, value: $0) }) : .operation(.other, operands())
        }
    }
}
