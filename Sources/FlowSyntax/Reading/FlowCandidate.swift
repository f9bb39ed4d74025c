import FlowGraph
import FlowSupport
import SwiftSyntax

/// A call of `Flow`, wherever in a file it stands.
struct FlowCandidate {
    let call: FunctionCallExprSyntax
    let file: ParsedFile

    static func choose(_ wanted: String?, in files: [ParsedFile], symbols: SymbolTable) throws(FlowError)
        -> FlowCandidate
    {
        let all = find(in: files, symbols: symbols)
        guard !all.isEmpty else { throw FlowError([absence(in: files)]) }
        if wanted == nil && all.count == 1 { return all[0] }
        let names = all.map { $0.name(symbols: symbols) }
        let byName: [Int] = all.indices.filter { names[$0] == wanted }
        let matches =
            byName.isEmpty ? all.indices.filter { wanted != nil && all[$0].constant == wanted } : byName
        if matches.count == 1 { return all[matches[0]] }
        let listed = matches.isEmpty ? Array(all.indices) : matches
        let list = listed.map { names[$0].quoted }.joined(separator: ", ")
        let message =
            switch wanted {
            case nil: "the input has \(all.count) flows: \(list); pick one with --flow NAME"
            case let name? where matches.isEmpty: "no flow is named \(name.quoted); the input has \(list)"
            case let name?:
                "\(matches.count) flows are named \(name.quoted); pick one by its constant, or pass only its file"
            }
        let notes = listed.map { index in
            let constant = all[index].constant.map { ", in '\($0)'" } ?? ""
            return Finding.Note(
                message: names[index].quoted + constant,
                source: SourcePosition(all[index].file.place(of: all[index].call)))
        }
        let rule = wanted != nil && matches.isEmpty ? "unknown-flow" : "several-flows"
        throw FlowError([
            Finding(rule: rule, severity: .error, message: message, source: notes.first?.source, notes: notes)
        ])
    }

    private var constant: String? {
        call.ancestors.lazy.compactMap { $0.as(PatternBindingSyntax.self) }.first?.pattern.as(
            IdentifierPatternSyntax.self)?.identifier.name
    }

    private func name(symbols: SymbolTable) -> String {
        let value = call.arguments.first.map { FlowEvaluator(symbols: symbols).value(of: $0.expression, in: file) }
        return if case .text(let name) = value { name } else { constant ?? "" }
    }

    private static func find(in files: [ParsedFile], symbols: SymbolTable) -> [FlowCandidate] {
        let evaluator = FlowEvaluator(symbols: symbols)
        var found: [FlowCandidate] = []
        for file in files where file.imports.contains(ParsedFile.module) {
            file.tree.walk { node in
                guard let call = node.as(FunctionCallExprSyntax.self),
                    let word = evaluator.wordName(of: call, in: file).flatMap({ FlowVocabulary.words[$0] })
                else { return true }
                if case .flow = word { found.append(FlowCandidate(call: call, file: file)) }
                return false
            }
        }
        return found
    }

    private static func absence(in files: [ParsedFile]) -> Finding {
        let importer = files.first { $0.imports.contains(ParsedFile.module) }
        let reason =
            files.allSatisfy(\.tree.statements.isEmpty)
            ? "it has no code" : "it does not import \(ParsedFile.module); to scan an app, pass its folder"
        let message =
            importer == nil ? "this is not a flow file, since \(reason)" : "found no Flow(\"name\") { … } in the input"
        let source = (importer ?? files.first).map {
            SourcePosition(file: $0.path, line: 1, column: 1)
        }
        return Finding(rule: "no-flow", severity: .error, message: message, source: source)
    }
}
