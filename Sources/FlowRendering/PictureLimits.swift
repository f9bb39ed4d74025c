/// Sizes past which a picture is refused, so that drawing one stays quick and within 2 GB.
enum PictureLimits {
    static let screens: Int = 10_000
    /// Nodes and lines in one call of Graphviz. A line counts once for every column that it crosses.
    static let elementsInOneLayout: Int = 20_000
    /// Each costs four bytes.
    static let pixels: Int = 120_000_000
    /// Cairo stops at 32,767.
    static let pixelsASide: Int = 32_000
}
