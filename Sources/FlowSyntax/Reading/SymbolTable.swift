import SwiftSyntax

/// Finds the declaration that a name refers to, by Swift's rules of scope.
final class SymbolTable {
    struct Symbol {
        enum Meaning {
            case variable(PatternBindingSyntax, isConstant: Bool)
            case alias(TypeAliasDeclSyntax)
            case type
            /// Bound by a function, a closure or a loop.
            case parameter
        }

        let meaning: Meaning
        /// Its name, after those of the types around it.
        let path: [String]
        let file: ParsedFile
        var isPrivate: Bool = false
    }

    /// What it was made from. A table fills as it is asked, so each thread needs its own.
    let sources: (files: [ParsedFile], companions: [FlowFile])
    private var symbols: [[String]: [Symbol]] = [:]
    private var locals: [SyntaxIdentifier: [String: Symbol]] = [:]
    private var companions: CompanionFiles

    init(files: [ParsedFile], companions: [FlowFile]) {
        sources = (files, companions)
        self.companions = CompanionFiles(companions)
        for file in files { add(file) }
    }

    /// What the first name of an expression means at `node`. Several results are an ambiguity.
    func lookUp(_ name: String, at node: Syntax, in file: ParsedFile) -> [Symbol] {
        var next = node.parent
        while let scope = next {
            next = scope.parent
            switch scope.kind {
            case .codeBlock, .closureExpr, .accessorBlock, .functionDecl, .forStmt:
                if let local = locals(of: scope, in: file)[name] { return [local] }
            case .memberBlock:
                let found = lookUp(Self.typePath(at: scope) + [name], in: file)
                if !found.isEmpty { return found }
            default: break
            }
        }
        return name == "Self"
            ? [Symbol(meaning: .type, path: Self.typePath(at: node), file: file)] : lookUp([name], in: file)
    }

    /// The declarations of a full path that `file` can see. Its own hide those of other files.
    func lookUp(_ path: [String], in file: ParsedFile) -> [Symbol] {
        if symbols[path] == nil, let name = path.last {
            for companion in companions.take(declaring: name) { add(companion) }
        }
        let all = symbols[path] ?? []
        let own = all.filter { $0.file === file }
        return own.isEmpty ? all.filter { !$0.isPrivate } : own
    }

    /// The names beside `path`, for a suggestion.
    func siblings(of path: [String]) -> [String] {
        symbols.keys.filter { $0.dropLast() == path.dropLast() }.compactMap(\.last).sorted()
    }

    private func add(_ file: ParsedFile) {
        // An app's own Coordinator or Screen is in another module than its flow, so it hides no word.
        let canHideWords = file.imports.contains(ParsedFile.module)
        file.tree.walkDeclarations { node in
            for symbol in Self.symbols(declaredBy: node, in: Self.typePath(at: node), file: file) {
                guard canHideWords || FlowVocabulary.words[symbol.path.joined(separator: ".")] == nil else { continue }
                symbols[symbol.path, default: []].append(symbol)
            }
        }
    }

    private func locals(of scope: Syntax, in file: ParsedFile) -> [String: Symbol] {
        if let known = locals[scope.id] { return known }
        var found: [Symbol] = []
        let statements =
            scope.as(ClosureExprSyntax.self)?.statements ?? scope.asProtocol(WithStatementsSyntax.self)?.statements
            ?? scope.as(AccessorBlockSyntax.self)?.accessors.as(CodeBlockItemListSyntax.self)
        for statement in statements ?? [] {
            found += Self.symbols(declaredBy: Syntax(statement.item), in: [], file: file)
        }
        let parameters =
            Syntax(scope.as(FunctionDeclSyntax.self)?.signature.parameterClause)
            ?? Syntax(scope.as(ClosureExprSyntax.self)?.signature?.parameterClause)
            ?? Syntax(scope.as(ForStmtSyntax.self)?.pattern)
        parameters?.walk { node in
            if let token = node.as(TokenSyntax.self) {
                found.append(Symbol(meaning: .parameter, path: [token.name], file: file))
            }
            return !node.is(TypeSyntax.self) && !node.is(ExprSyntax.self)
        }
        let byName = Dictionary(found.map { ($0.path.joined(), $0) }) { first, _ in first }
        locals[scope.id] = byName
        return byName
    }

    private static func symbols(declaredBy node: Syntax, in scope: [String], file: ParsedFile) -> [Symbol] {
        guard node.is(DeclSyntax.self) else { return [] }
        let isPrivate =
            node.asProtocol(WithModifiersSyntax.self)?.modifiers.contains {
                $0.detail == nil && ["private", "fileprivate"].contains($0.name.text)
            } ?? false
        func symbol(_ meaning: Symbol.Meaning, _ name: TokenSyntax) -> Symbol {
            Symbol(meaning: meaning, path: scope + [name.name], file: file, isPrivate: isPrivate)
        }
        if let variable = node.as(VariableDeclSyntax.self) {
            let isConstant = variable.bindingSpecifier.tokenKind == .keyword(.let)
            return variable.bindings.compactMap { binding in
                binding.pattern.as(IdentifierPatternSyntax.self).map {
                    symbol(.variable(binding, isConstant: isConstant), $0.identifier)
                }
            }
        }
        if let alias = node.as(TypeAliasDeclSyntax.self) {
            return [symbol(.alias(alias), alias.name)]
        }
        guard node.isProtocol(DeclGroupSyntax.self) else { return [] }
        return node.asProtocol(NamedDeclSyntax.self).map { [symbol(.type, $0.name)] } ?? []
    }

    /// The names of the types and extensions around a node.
    private static func typePath(at node: Syntax) -> [String] {
        node.ancestors.filter { $0.isProtocol(DeclGroupSyntax.self) }.reversed().flatMap { group -> [String] in
            if let name = group.asProtocol(NamedDeclSyntax.self)?.name { return [name.name] }
            var names: [String] = []
            group.as(ExtensionDeclSyntax.self)?.extendedType.walk { node in
                if let token = node.as(TokenSyntax.self), token.tokenKind != .period {
                    names.append(token.name)
                }
                return true
            }
            return names
        }
    }
}
