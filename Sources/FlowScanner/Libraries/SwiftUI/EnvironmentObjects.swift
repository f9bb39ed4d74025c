/// The objects that views take from the environment by their type.
///
/// Which of several a view gets depends on the views around it, so one object stands for all that are made alike.
final class EnvironmentObjects {
    private static let wrappers: [UInt32] = ["Environment", "EnvironmentObject"].map(WordSet.hash)

    private let stage: Stage
    private var objects: [NamedType: Instance?] = [:]

    private var provided: [Instance: [Instance]] = [:]

    init(stage: Stage) { self.stage = stage }

    func provide(_ given: [Instance], to views: [Instance]) {
        for view in views { provided[view, default: []] += given }
    }

    /// The one that the view was given, or else the nearest view that made it.
    func provided(_ type: NamedType, to view: Instance?) -> Value? {
        guard let view, !type.isExternal else { return nil }
        return view.makers.firstResult { self.provided[$0]?.first { $0.type === type } }.map { [.object($0)] }
    }

    /// `nil` for a type that no view takes from the environment.
    func only(_ type: NamedType) -> Value? {
        if let known = objects[type] { return known.map { [.object($0)] } }
        let object = isShared(type) ? stage.machine.makeInstance(of: type, .created) : nil
        objects[type] = .some(object)
        return object.map { [.object($0)] }
    }

    func existing(_ type: NamedType) -> Value? { objects[type].flatMap { $0.map { [.object($0)] } } }

    private func isShared(_ type: NamedType) -> Bool {
        guard type.keyword == .type, stage.index.role(of: type) == .other, !stage.index.steers(type),
            !stage.index.reach(of: type).isDisjoint(with: .navigation)
        else { return false }
        let name = WordSet.hash(type.simpleName)
        return stage.index.files(mentioning: type.simpleName).contains { file in
            file.words.declarations.contains {
                $0.gives.contains(name) && $0.gives.contains(where: Self.wrappers.contains)
            }
        } && type.declaration?.kind == .class
    }
}
