extension Modifiers: Packable {}
extension TypeDeclaration.Kind: Packable {}
extension TypeReference.Form: Packable {}

extension FileFacts: Packable {
    func pack(into packer: inout Packer) {
        packer.add(types, functions, variables, firstSyntaxErrorLine, firstTooDeepLine)
    }

    static func unpack(from input: inout Unpacker) throws(DamagedData) -> FileFacts {
        try FileFacts(
            types: input.next(), functions: input.next(), variables: input.next(), firstSyntaxErrorLine: input.next(),
            firstTooDeepLine: input.next())
    }
}

extension TypeDeclaration: Packable {
    func pack(into packer: inout Packer) {
        packer.add(name, kind, line, inherited, generics, constraints, attributes, functions, properties, cases)
    }

    static func unpack(from input: inout Unpacker) throws(DamagedData) -> TypeDeclaration {
        try TypeDeclaration(
            name: input.next(), kind: input.next(), line: input.next(), inherited: input.next(), generics: input.next(),
            constraints: input.next(), attributes: input.next(), functions: input.next(), properties: input.next(),
            cases: input.next())
    }
}

extension Function: Packable {
    func pack(into packer: inout Packer) {
        packer.add(name, line, modifiers, parameters, generics, captures, result, body)
    }

    static func unpack(from input: inout Unpacker) throws(DamagedData) -> Function {
        try Function(
            name: input.next(), line: input.next(), modifiers: input.next(), parameters: input.next(),
            generics: input.next(), captures: input.next(), result: input.next(), body: input.next())
    }
}

extension Parameter: Packable {
    func pack(into packer: inout Packer) { packer.add(label, name, type, defaultValue, isVariadic) }

    static func unpack(from input: inout Unpacker) throws(DamagedData) -> Parameter {
        try Parameter(
            label: input.next(), name: input.next(), type: input.next(), defaultValue: input.next(),
            isVariadic: input.next())
    }
}

extension Capture: Packable {
    func pack(into packer: inout Packer) { packer.add(name, value, isWeak) }

    static func unpack(from input: inout Unpacker) throws(DamagedData) -> Capture {
        try Capture(name: input.next(), value: input.next(), isWeak: input.next())
    }
}

extension Property: Packable {
    func pack(into packer: inout Packer) {
        packer.add(name, line, modifiers, type, initializer, getter, setters, wrappers)
    }

    static func unpack(from input: inout Unpacker) throws(DamagedData) -> Property {
        try Property(
            name: input.next(), line: input.next(), modifiers: input.next(), type: input.next(),
            initializer: input.next(), getter: input.next(), setters: input.next(), wrappers: input.next())
    }
}

extension TypeReference: Packable {
    func pack(into packer: inout Packer) { packer.add(name, arguments, form, isCollection, isOptional) }

    static func unpack(from input: inout Unpacker) throws(DamagedData) -> TypeReference {
        try TypeReference(
            name: input.next(), arguments: input.next(), form: input.next(), isCollection: input.next(),
            isOptional: input.next())
    }
}
