extension Instance {
    /// The property of the app's that an object which was not seen to be made stands for.
    func declaringField(in index: SymbolIndex) -> Field? {
        guard case .part(let whole, let name) = provenance else { return nil }
        return index.members(named: name, of: whole.type).field
    }

    /// What a library calls the object: its type, or else the property that has it. Empty where the app named both.
    func libraryName(in index: SymbolIndex) -> String {
        if let partName, declaringField(in: index) == nil { return partName }
        return type.isExternal ? type.simpleName : ""
    }
}
