import FlowDescription
import FlowGraph
import FlowSupport
import SwiftParser
import SwiftSyntax

/// Works out the literals and constants of a flow file, and refuses whatever would need running.
final class FlowEvaluator {
    /// How long a chain of constants, and of words within words, may be.
    static let depthLimit: Int = 200
    /// How many bytes a flow may come to, with each use of a constant counted in full.
    static let sizeLimit: Int = 64 << 20
    private static let bytesOfAValue: Int = 100
    private static let leastStatementsToShare: Int = 32

    private(set) var findings: [Finding] = []
    /// False once something is skipped that might have declared a name.
    private(set) var isComplete: Bool = true
    private let symbols: SymbolTable
    private var constants: [SyntaxIdentifier: (value: Value, size: Int)] = [:]
    private var unfinished: Set<SyntaxIdentifier> = []
    private var depth: Int = 0
    private var size: Int = 0

    init(symbols: SymbolTable) { self.symbols = symbols }

    func value(of expression: ExprSyntax, in file: ParsedFile) -> Value {
        guard count(bytes: Self.bytesOfAValue, at: file.place(of: expression)) else { return .invalid }
        guard depth < Self.depthLimit else {
            let message =
                "constants refer to each other deeper than the limit of \(Self.depthLimit); shorten the chain"
            return skip("too-deep", message, at: file.place(of: expression))
        }
        depth += 1
        defer { depth -= 1 }
        switch expression.as(ExprSyntaxEnum.self) {
        case .stringLiteralExpr(let literal):
            guard let text = literal.representedLiteralValue else {
                return refuse("string interpolation", at: literal, in: file)
            }
            return count(bytes: text.utf8.count, at: file.place(of: literal)) ? .text(text) : .invalid
        case .booleanLiteralExpr(let literal): return .flag(literal.literal.tokenKind == .keyword(.true))
        case .nilLiteralExpr: return .none
        case .arrayExpr(let array): return .list(array.elements.map { value(of: $0.expression, in: file) })
        case .tupleExpr(let tuple) where tuple.elements.count == 1:
            return tuple.elements.first.map { value(of: $0.expression, in: file) } ?? .invalid
        case .sequenceExpr(let sequence):
            let parts = Array(sequence.elements)
            let isCast = parts.count == 3 && parts[1].is(UnresolvedAsExprSyntax.self)
            return isCast ? value(of: parts[0], in: file) : refuse("an operator", at: sequence, in: file)
        case .functionCallExpr(let call): return value(of: call, in: file)
        case .memberAccessExpr(let access): return value(of: access, in: file)
        case .declReferenceExpr: return constant(expression, in: file)
        case .ifExpr: return refuse("'if'", at: expression, in: file)
        case .switchExpr: return refuse("'switch'", at: expression, in: file)
        case .integerLiteralExpr, .floatLiteralExpr:
            return skip(
                "invalid-argument", "the DSL takes no numbers; put this one in quotes", at: file.place(of: expression))
        default: return refuse("this expression", at: expression, in: file)
        }
    }

    /// The words in a pair of braces.
    func body(of closure: ClosureExprSyntax, in file: ParsedFile) -> [Declaration] {
        let statements = Array(closure.statements)
        return wordsSideBySide(of: statements, in: file) ?? words(of: statements[...], in: file)
    }

    /// Shares a long outermost body among evaluators of their own. `nil` if one meets a mistake, which this one then words.
    private func wordsSideBySide(of statements: [CodeBlockItemSyntax], in file: ParsedFile) -> [Declaration]? {
        guard depth == 1, statements.count >= Self.leastStatementsToShare, Workers.coreCount > 1 else { return nil }
        let share = statements.count / min(Workers.coreCount, 4) + 1
        let (files, companions) = symbols.sources
        let parts: [(words: [Declaration], size: Int)?] = Workers.map(
            Array(stride(from: 0, to: statements.count, by: share))
        ) { start in
            let evaluator = FlowEvaluator(symbols: SymbolTable(files: files, companions: companions))
            evaluator.depth = 1
            let words = evaluator.words(of: statements[start...].prefix(share), in: file)
            return evaluator.findings.isEmpty ? (words, evaluator.size) : nil
        }
        let read = parts.compactMap(\.self)
        let total = read.reduce(size) { $0 + $1.size }
        guard read.count == parts.count, total <= Self.sizeLimit else { return nil }
        size = total
        return read.flatMap(\.words)
    }

    private func words(of statements: ArraySlice<CodeBlockItemSyntax>, in file: ParsedFile) -> [Declaration] {
        statements.flatMap { statement -> [Declaration] in
            if statement.item.is(VariableDeclSyntax.self) || statement.item.is(TypeAliasDeclSyntax.self) { return [] }
            guard let expression = statement.expression else {
                let keyword = statement.firstToken(viewMode: .sourceAccurate)?.text ?? ""
                refuse("'\(keyword)'", at: statement, in: file)
                markIncomplete()
                return []
            }
            let value = value(of: expression, in: file)
            if value.hasGaps || value.words == nil { markIncomplete() }
            if let words = value.words { return words }
            skip("misplaced", "expected a word of the DSL here, such as Screen or Push", at: file.place(of: statement))
            return []
        }
    }

    /// The name of the word that a call makes, where it is spelled like one. The flow files' own types are none.
    func wordName(of call: FunctionCallExprSyntax, in file: ParsedFile) -> String? {
        var callee = Syntax(call.calledExpression)
        if let access = callee.as(MemberAccessExprSyntax.self),
            access.declName.baseName.text == "init"
        {
            let annotation = call.parent?.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
            guard let type = Syntax(access.base) ?? Syntax(annotation) else { return nil }
            callee = type
        }
        if let name = callee.as(DeclReferenceExprSyntax.self)?.baseName.name {
            guard let symbol = symbols.lookUp(name, at: callee, in: file).first else { return name }
            guard case .alias = symbol.meaning else { return nil }
        }
        return TypeSpeller(symbols: symbols).spell(callee, in: file)
    }

    func report(_ finding: Finding) { findings.append(finding) }

    func markIncomplete() { isComplete = false }

    @discardableResult
    func skip(_ rule: String, _ message: String, at place: Place) -> Value {
        report(Finding(rule, message, at: place))
        return .invalid
    }

    @discardableResult
    func refuse(_ what: String, at node: some SyntaxProtocol, in file: ParsedFile) -> Value {
        let message =
            "\(what) needs running, and flowmap only reads flow files; write the result out, "
            + "or build the flow in a Swift program with the library (docs/library.md)"
        return skip("computed", message, at: file.place(of: node))
    }

    private func value(of access: MemberAccessExprSyntax, in file: ParsedFile) -> Value {
        let member = access.declName.baseName.name
        guard let base = access.base else { return .choice(member) }
        let type = TypeSpeller(symbols: symbols).spell(base, in: file)
        if member == "self" {
            let message =
                "this is no type, a circle of typealiases, or longer than \(TypeSpeller.lengthLimit) bytes"
            return type.map(Value.type) ?? skip("invalid-argument", message, at: file.place(of: access))
        }
        return type.map(FlowVocabulary.choiceTypes.contains) == true
            ? .choice(member) : constant(ExprSyntax(access), in: file)
    }

    private func constant(_ expression: ExprSyntax, in file: ParsedFile) -> Value {
        guard let names = expression.dottedNames, let name = names.last else {
            return refuse("this expression", at: expression, in: file)
        }
        let base = expression.as(MemberAccessExprSyntax.self)?.base
        let owner = base.flatMap { TypeSpeller(symbols: symbols).spell($0, in: file) }
        let path = (owner.map(TypeSpeller.names) ?? []) + [name]
        let found =
            base == nil ? symbols.lookUp(name, at: Syntax(expression), in: file) : symbols.lookUp(path, in: file)
        let spelled = names.joined(separator: ".")
        let place = file.place(of: expression)
        guard let symbol = found.first else {
            if base != nil && name == "rawValue" { return refuse("'\(spelled)'", at: expression, in: file) }
            let hint =
                findings.count < Suggestion.limit ? Suggestion.hint(for: name, among: symbols.siblings(of: path)) : ""
            let advice =
                hint.isEmpty ? "; if a let in another file declares it, pass that file or its folder too" : hint
            return skip("unknown-constant", "cannot find '\(spelled)'\(advice)", at: place)
        }
        guard found.count == 1 else {
            return skip("duplicate-name", "'\(spelled)' is declared \(found.count) times", at: place)
        }
        guard case .variable(let binding, let isConstant) = symbol.meaning,
            let definition = isConstant ? binding.initializer?.value : binding.getterExpression
        else { return refuse("'\(spelled)', which is not a let with a value,", at: expression, in: file) }
        if let known = constants[binding.id] {
            return count(bytes: known.size, at: place) ? known.value : .invalid
        }
        guard unfinished.insert(binding.id).inserted else {
            return skip(
                "circular-constant",
                "'\(spelled)' is defined in terms of itself; use Start to refer to a coordinator by name", at: place)
        }
        let sizeBefore = size
        let result = value(of: definition, in: symbol.file)
        unfinished.remove(binding.id)
        constants[binding.id] = (result, size - sizeBefore)
        return result
    }

    /// Whether the flow is still within the limit. A few constants that each use the last twice can pass any.
    func count(bytes: Int, at place: @autoclosure () -> Place) -> Bool {
        guard size <= Self.sizeLimit else { return false }
        size += bytes
        guard size > Self.sizeLimit else { return true }
        let limit = "the limit of \(Self.sizeLimit >> 20) MB"
        skip(
            "too-large", "with its constants written out, the flow is over \(limit); split it into several", at: place()
        )
        return false
    }
}

extension CodeBlockItemSyntax {
    fileprivate var expression: ExprSyntax? {
        item.as(ExprSyntax.self) ?? item.as(ExpressionStmtSyntax.self)?.expression
    }
}

extension PatternBindingSyntax {
    /// The one expression of a computed property.
    fileprivate var getterExpression: ExprSyntax? {
        guard case .getter(let statements) = accessorBlock?.accessors, statements.count == 1 else { return nil }
        return statements.first?.expression ?? statements.first?.item.as(ReturnStmtSyntax.self)?.expression
    }
}
