/// An expression, with what its names mean.
typealias Written = (expression: Expression, scope: Scope)

/// An argument with its value.
struct Actual {
    var label: String?
    var value: Value
    var isTrailing: Bool = false
    /// Lets a library work the argument out again when state changes.
    var written: Written?
}

extension [Actual] {
    subscript(label: String) -> Value? { first { $0.label == label }?.value }

    var values: Value { count == 1 ? self[0].value : flatMap(\.value) }

    var hasSelector: Bool { contains { $0.value.contains { if case .selector = $0 { true } else { false } } } }
}

/// A call to code outside the scanned source.
struct Invocation {
    let name: String
    /// Empty where nothing is known of the receiver.
    let receivers: Value
    let arguments: [Actual]
    /// The receivers that are objects.
    let objects: [Instance]

    init(name: String, receivers: Value, arguments: [Actual]) {
        (self.name, self.receivers, self.arguments) = (name, receivers, arguments)
        objects = receivers.objects
    }

    var first: Value { arguments.first?.value ?? [] }
    var closures: [Callable] { arguments.values.functions }
}
