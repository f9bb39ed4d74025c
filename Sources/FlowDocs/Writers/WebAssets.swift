import FlowRendering

/// The files of the `Web` folder, which the build embeds in the binary.
enum WebAssets {
    /// With the colours of the diagrams, so that one SVG serves the explorer in both themes.
    static var styles: String {
        text(PackageResources.site_css) + "\n:root { \(Theme.light.cssDeclarations) }\n"
            + ":root[data-theme=\"dark\"] { \(Theme.dark.cssDeclarations) }\n"
    }

    static var siteScript: String {
        [PackageResources.site_js, PackageResources.viewport_js, PackageResources.search_js, PackageResources.pages_js]
            .map(text).joined(separator: "\n")
    }

    static var explorerMarkup: String {
        text(PackageResources.explorer_html).replacing("<!-- search -->", with: HTMLFrame.searchField).replacing(
            "<!-- zoom -->", with: HTMLFrame.zoomButtons)
    }

    static var explorerScript: String {
        [
            PackageResources.app_js, PackageResources.details_js, PackageResources.stack_js, PackageResources.phone_js,
            PackageResources.explorer_js,
        ].map(text).joined(separator: "\n")
    }

    private static func text(_ bytes: [UInt8]) -> String { String(decoding: bytes, as: UTF8.self) }
}
