import SwiftSyntax

extension SyntaxProtocol {
    /// Visits nodes in source order, with a stack of its own. `visit` says whether to go into a node.
    func walk(_ visit: (Syntax) -> Bool) {
        var pending = [Syntax(self)]
        while let node = pending.popLast() {
            if visit(node) { pending += node.children(viewMode: .all).reversed() }
        }
    }

    /// Visits the declarations of a file and of its types, under any `#if`, and none inside functions.
    func walkDeclarations(_ visit: (Syntax) -> Void) {
        walk { node in
            switch node.kind {
            case .sourceFile, .codeBlockItemList, .codeBlockItem, .memberBlock, .memberBlockItemList, .memberBlockItem,
                .ifConfigDecl, .ifConfigClauseList, .ifConfigClause:
                return true
            default:
                if node.is(DeclSyntax.self) { visit(node) }
                return node.isProtocol(DeclGroupSyntax.self)
            }
        }
    }

    /// The nodes around this one, innermost first.
    var ancestors: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent).dropFirst() }
}

extension TokenSyntax {
    /// An identifier without its backticks.
    var name: String {
        let text = text
        return text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text
    }
}

extension ExprSyntax {
    /// The names of `A.B.c`; `nil` for any other expression, or for more names than real code has.
    var dottedNames: [String]? {
        var names: [String] = []
        var rest = self
        while let access = rest.as(MemberAccessExprSyntax.self), names.count < 32 {
            guard let base = access.base else { return nil }
            names.append(access.declName.baseName.name)
            rest = base
        }
        return rest.as(DeclReferenceExprSyntax.self).map { [$0.baseName.name] + names.reversed() }
    }
}
