import FlowSupport
import SwiftSyntax

extension FlowFile {
    /// What a Swift file holds, for deciding whether it may be written over.
    package enum Content: Sendable {
        /// The import of the DSL, flows and the constants that they use.
        case flow
        case noCode
        case otherCode
    }

    package var content: Content {
        Workers.withLargeStack {
            guard let file = try? ParsedFile(self) else { return .otherCode }
            if file.tree.statements.isEmpty { return .noCode }
            let isFlow = file.imports.contains(ParsedFile.module) && file.tree.statements.allSatisfy(\.belongsToFlow)
            return isFlow ? .flow : .otherCode
        }
    }
}

extension CodeBlockItemSyntax {
    fileprivate var belongsToFlow: Bool { Syntax(item).declaresOnlyConstants || item.is(ImportDeclSyntax.self) }
}

extension Syntax {
    /// True also of an enum that only gives constants a namespace.
    fileprivate var declaresOnlyConstants: Bool {
        if let namespace = self.as(EnumDeclSyntax.self) {
            return namespace.memberBlock.members.allSatisfy { Syntax($0.decl).declaresOnlyConstants }
        }
        return self.is(TypeAliasDeclSyntax.self)
            || self.as(VariableDeclSyntax.self)?.bindingSpecifier.tokenKind == .keyword(.let)
    }
}
