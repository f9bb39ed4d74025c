import FlowGraph
import FlowSupport
import TestSupport

@testable import FlowScanner

/// What the machine says that one run of `emit` may have been given.
struct Answer {
    let line: Int
    let texts: [String]
    let mayBeAnything: Bool
}

/// Runs a program's `main()` in the machine.
func answers(of source: String) throws -> [Answer] {
    let folder = try TemporaryFolder(["Program.swift": source])
    let tree = try SourceTree(root: folder.path, exclude: [], include: [])
    let file = try SourceFile(
        path: "Program.swift", in: folder.path, cache: FactCache(directory: nil, root: folder.path))
    let resources = AppResources(tree: tree, target: nil, languages: [:], reader: ResourceReader(root: folder.path))
    let index = SymbolIndex(
        files: [file], resources: resources, objectiveCClasses: [], vocabularies: [], appName: nil, launchNames: [])
    return withExtendedLifetime(folder) { Workers.withLargeStack { ProgramHost(index).run(file) } }
}

/// Has the machine run all code at once, as Swift does, and knows `emit` and `hidden`.
private final class ProgramHost: CodePolicy, OutsideCode, MachineObserver {
    let plainTypes: Set<String> = []
    private let index: SymbolIndex
    private var answers: [Answer] = []
    private var running: Machine?

    init(_ index: SymbolIndex) { self.index = index }

    func run(_ file: SourceFile) -> [Answer] {
        let machine = Machine(index: index, policy: self, outside: self, observer: self)
        (running, machine.firstRegion) = (machine, machine.region)
        defer { running = nil }
        (machine.limits.callsOfOneFunctionInAnEvent, machine.limits.stepsOfALoop) = (100_000, 200_000)
        (machine.limits.stepsOfCounting, machine.limits.describesObjects) = (200_000, true)
        for main in index.globals(named: "main", near: file).methods { _ = machine.invoke(main, on: nil, []) }
        return answers
    }

    func mayEnter(_ instance: Instance, with arguments: [Actual], for member: String?) -> Bool { true }
    func mayEnter(_ type: NamedType, with arguments: [Actual], for member: String?) -> Bool { true }
    func result(ofSkipping method: Method, on receiver: Atom?, _ arguments: [Actual]) -> Value? { nil }
    func runsInitializer(of instance: Instance) -> Bool { true }
    func runsSetters(of slot: Slot) -> Bool { true }
    func run(_ function: Function, in scope: Scope, _ body: () -> Value) -> Value { body() }
    func isLoss(skipping function: Function, given values: Value, in frame: Frame) -> Bool { false }

    func didConstruct(_ instance: Instance) { running?.initialize(instance) }

    func respond(to call: Invocation) -> Value {
        guard let machine = running else { return [] }
        switch call.name {
        case "hidden": return [.unknown]
        case "emit":
            let spellings = (call.arguments.first?.value ?? []).map(Self.spellings)
            answers.append(
                Answer(
                    line: machine.context.position.line, texts: spellings.flatMap { $0 ?? [] }.uniqued(),
                    mayBeAnything: spellings.contains(nil)))
            return []
        default:
            if let answer = machine.callOnElements(call) { return answer }
            machine.runClosures(in: call.arguments, with: [])
            return [.unknown]
        }
    }

    func assume(_ type: NamedType, isFresh: Bool, for user: Atom?) -> Value {
        running.map { [.object($0.makeInstance(of: type, .assumed))] } ?? []
    }

    func intercept(_ name: String, sentTo receiver: Atom, _ arguments: [Actual]) -> Interception? { nil }
    func read(_ name: String, of receiver: Atom) -> Value? { nil }
    func construct(_ type: NamedType, _ arguments: [Actual]) -> Value? { nil }
    func knowledge(of type: NamedType) -> TypeKnowledge { .unfamiliar }

    /// As the real `emit` spells it; `nil` where the atom stands for more than can be listed.
    private static func spellings(of atom: Atom) -> [String]? {
        guard let items = atom.list?.items else {
            return atom == .nothing ? ["nil"] : atom.plain?.described.text.map { [$0] }
        }
        guard items.isExact else { return nil }
        var lists: [[String]] = [[]]
        for element in items.elements {
            let choices = element.map(spellings)
            guard !choices.contains(nil), lists.count < 1_000 else { return nil }
            lists = lists.flatMap { earlier in choices.flatMap { $0 ?? [] }.map { earlier + [$0] } }
        }
        return lists.map { "[" + $0.joined(separator: ", ") + "]" }
    }
}
