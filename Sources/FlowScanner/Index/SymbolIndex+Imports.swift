extension SymbolIndex {
    /// Whether any file names the module.
    func isImported(_ module: String) -> Bool {
        let hash = WordSet.hash(module)
        return files.contains { $0.words.mentions(hash: hash) }
    }
}
