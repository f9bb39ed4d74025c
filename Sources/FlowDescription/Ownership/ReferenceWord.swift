/// A reference that the enclosing coordinator or screen holds.
///
/// It replaces the one that correct code would have between the same two objects, so a flow states only those that
/// differ or deserve a mention.
public protocol ReferenceWord: CoordinatorContent, ScreenContent {
    /// Whether the reference keeps its target alive.
    static var strength: StatedReference.Strength { get }

    /// Wraps what the other initializer states.
    init(declaration: Declaration)
}

extension ReferenceWord {
    /// Declares a reference. `via` names the property or closure that holds it.
    public init(
        from part: StatedReference.Part = .itself, to target: StatedReference.Target, via: String? = nil,
        file: String = #filePath, line: Int = #line, column: Int = #column
    ) {
        let reference = StatedReference(
            strength: Self.strength, from: part, to: target, via: via, place: Place(file, line, column))
        self.init(declaration: Declaration(.reference(reference)))
    }
}

/// A reference that keeps its target alive.
///
/// ```swift
/// Coordinator("Buy") { StrongReference(to: .parent, via: "parentCoordinator") }
/// ```
public struct StrongReference: ReferenceWord {
    /// The strength that the word states.
    public static let strength: StatedReference.Strength = .strong
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// A weak or unowned reference.
///
/// ```swift
/// Screen("Edit", viewModel: "EditViewModel") { WeakReference(from: .viewModel, to: .coordinator) }
/// ```
public struct WeakReference: ReferenceWord {
    /// The strength that the word states.
    public static let strength: StatedReference.Strength = .weak
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}

/// A reference that may be strong or weak. No finding rests on one.
///
/// ```swift
/// Screen("Map") { UnknownReference(to: .coordinator, via: "delegate") }
/// ```
public struct UnknownReference: ReferenceWord {
    /// The strength that the word states.
    public static let strength: StatedReference.Strength = .unknown
    /// What the word states.
    public let declaration: Declaration

    /// Wraps what the word states. A flow uses the other initializers.
    public init(declaration: Declaration) { self.declaration = declaration }
}
