/// The kind of site that docs are written for.
public enum DocsFormat: String, CaseIterable, Sendable {
    /// For GitHub and MkDocs.
    case markdown
    /// A catalog of its own, or pages in a module's catalog.
    case docc
    /// A static site with the explorer.
    case html
}
