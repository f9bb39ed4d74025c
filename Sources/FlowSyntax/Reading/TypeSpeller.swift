import SwiftParser
import SwiftSyntax

/// Spells a type as the compiled DSL does: typealiases and shorthand expanded, enclosing types added, modules left out.
struct TypeSpeller {
    /// The most bytes in a type, which also bounds the recursion here.
    static let lengthLimit: Int = 1000

    private struct Context {
        let node: Syntax
        let file: ParsedFile
        /// What a generic typealias's parameters stand for.
        var arguments: [String: String] = [:]
    }

    private let symbols: SymbolTable
    private var expansionsLeft: Int = 100

    init(symbols: SymbolTable) { self.symbols = symbols }

    /// `nil` where `node` is no type, too long, or a circle of typealiases.
    func spell(_ node: some SyntaxProtocol, in file: ParsedFile) -> String? {
        guard node.trimmedLength.utf8Length <= Self.lengthLimit else { return nil }
        var parser = Parser(node.trimmedDescription, maximumNestingLevel: SplitParser.nestingLimit)
        let type = TypeSyntax.parse(from: &parser)
        var speller = self
        return type.hasError ? nil : speller.spell(type, Context(node: Syntax(node), file: file))
    }

    private mutating func spell(_ type: TypeSyntax, _ context: Context) -> String? {
        switch type.as(TypeSyntaxEnum.self) {
        case .identifierType, .memberType: return spellPath(type, context)
        case .arrayType(let array): return list([array.element], context).map { "Array<\($0)>" }
        case .optionalType(let optional): return list([optional.wrappedType], context).map { "Optional<\($0)>" }
        case .dictionaryType(let table): return list([table.key, table.value], context).map { "Dictionary<\($0)>" }
        case .someOrAnyType(let existential): return spell(existential.constraint, context)
        case .tupleType(let tuple) where tuple.elements.allSatisfy { $0.firstName == nil }:
            return list(tuple.elements.map(\.type), context).map { tuple.elements.count == 1 ? $0 : "(\($0))" }
        default: return type.trimmedDescription
        }
    }

    private mutating func spellPath(_ type: TypeSyntax, _ context: Context) -> String? {
        var parts: [(name: String, clause: GenericArgumentClauseSyntax?)] = []
        var rest = type
        while let member = rest.as(MemberTypeSyntax.self) {
            parts.insert((member.name.name, member.genericArgumentClause), at: 0)
            rest = member.baseType
        }
        guard let first = rest.as(IdentifierTypeSyntax.self) else {
            return type.trimmedDescription
        }
        let head = first.name.name
        if let argument = context.arguments[head] {
            return ([argument] + parts.map(\.name)).joined(separator: ".")
        }
        var symbol = symbols.lookUp(head, at: context.node, in: context.file).first
        let isModule = symbol == nil && !parts.isEmpty && (head == "Swift" || context.file.imports.contains(head))
        if !isModule { parts.insert((head, first.genericArgumentClause), at: 0) }
        var spelled: [String] = []
        for (index, part) in parts.enumerated() {
            if index > 0 { symbol = symbols.lookUp(spelled.flatMap(Self.names) + [part.name], in: context.file).first }
            guard let arguments = arguments(part.clause, context) else { return nil }
            if let symbol, case .alias(let alias) = symbol.meaning {
                guard let expansion = expand(alias, in: symbol.file, arguments: arguments) else { return nil }
                spelled = [expansion]
            } else {
                let name = (index == 0 ? symbol?.path.joined(separator: ".") : nil) ?? part.name
                spelled.append(name + (arguments.isEmpty ? "" : "<\(arguments.joined(separator: ", "))>"))
            }
        }
        let result = spelled == ["Void"] ? "()" : spelled.joined(separator: ".")
        return result.utf8.count <= Self.lengthLimit ? result : nil
    }

    private mutating func expand(_ alias: TypeAliasDeclSyntax, in file: ParsedFile, arguments: [String]) -> String? {
        expansionsLeft -= 1
        guard expansionsLeft > 0, alias.initializer.trimmedLength.utf8Length <= Self.lengthLimit else { return nil }
        let parameters = alias.genericParameterClause?.parameters.map(\.name.name) ?? []
        let context = Context(
            node: Syntax(alias), file: file, arguments: Dictionary(zip(parameters, arguments)) { first, _ in first })
        let passedOn = parameters.isEmpty && !arguments.isEmpty ? "<\(arguments.joined(separator: ", "))>" : ""
        return spell(alias.initializer.value, context).map { $0 + passedOn }
    }

    private mutating func arguments(_ clause: GenericArgumentClauseSyntax?, _ context: Context) -> [String]? {
        var spelled: [String] = []
        for element in clause?.arguments ?? [] {
            guard case .type(let type) = element.argument else {
                spelled.append(element.argument.trimmedDescription)
                continue
            }
            guard let argument = spell(type, context) else { return nil }
            spelled.append(argument)
        }
        return spelled
    }

    private mutating func list(_ types: [TypeSyntax], _ context: Context) -> String? {
        let spelled = types.compactMap { spell($0, context) }
        return spelled.count == types.count ? spelled.joined(separator: ", ") : nil
    }

    /// The path of a spelled type, as the symbol table has it.
    static func names(in spelled: String) -> [String] { spelled.split(separator: ".").map(String.init) }
}
