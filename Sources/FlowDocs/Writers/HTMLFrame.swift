import FlowSupport

/// The document around the content of an HTML page: its head, and the bar at the top.
enum HTMLFrame {
    static let explorerPath: String = "explorer.html"
    static let stylesPath: String = "assets/site.css"
    static let siteScriptPath: String = "assets/site.js"
    static let explorerScriptPath: String = "assets/explorer.js"
    static let indexPath: String = "assets/index.js"
    static let zoomButtons: String = """
        <span class="zoom"><button data-key="-" aria-label="Zoom out">−</button><button data-key="0">Fit</button>\
        <button data-key="+" aria-label="Zoom in">+</button></span>
        """
    static let searchField: String = """
        <div class="search"><input id="search" type="search" placeholder="Search" autocomplete="off" spellcheck="false" \
        role="combobox" aria-label="Search names, controls and links" aria-controls="matches" \
        aria-expanded="false"><ul id="matches" role="listbox" aria-label="Matches" hidden></ul></div>
        """
    /// Changes whenever anything else does, which tells an open page to reload.
    static let stampPath: String = "assets/stamp.js"

    /// A page that shares its assets with the others. All links are relative, for `file://` and for any subpath.
    static func site(title: String, appName: String, path: String, map: SiteMap, body: String) -> String {
        let up = path.utf8.contains(UInt8(ascii: "/")) ? "../" : ""
        let tabs: [(title: String, path: String)] = [
            ("Overview", map.path(of: .overview)), ("Explorer", explorerPath), ("Tap through", explorerPath + "#at="),
            ("Screens", map.path(of: .screens)),
            ("Deep links", map.path(of: .deepLinks)), ("Findings", map.path(of: .findings)),
        ]
        let links = tabs.map { tab in
            "<a href=\"\(up)\(tab.path)\"\(tab.path == path ? " aria-current=\"page\"" : "")>\(tab.title)</a>"
        }.joined()
        // The explorer has a search and a panel of its own.
        let isPage = path != explorerPath
        let frame = """
            <div class="frame"><details id="sidebar" hidden><summary>All screens</summary><nav aria-label="Screens"></nav></details>
            \(body)
            </div>
            <script src="\(up)\(indexPath)"></script>
            """
        return document(
            title: title, root: up,
            assets: """
                <!-- \(OutputFolder.notice) -->
                <link rel="stylesheet" href="\(up)\(stylesPath)">
                <script src="\(up)\(siteScriptPath)" data-stamp="\(up)\(stampPath)"></script>
                """,
            bar: """
                <a class="brand" href="\(up)\(map.path(of: .overview))">\(Escaping.html(appName))</a>
                <nav aria-label="Pages">\(links)</nav>\(isPage ? searchField : "")
                """, body: isPage ? frame : body)
    }

    /// A page that needs no other file.
    static func standalone(title: String, body: String) -> String {
        document(
            title: title, assets: "<style>\n\(WebAssets.styles)</style>\n<script>\n\(WebAssets.siteScript)</script>",
            bar: "<a class=\"brand\" href=\"#\">\(Escaping.html(title))</a>", body: body)
    }

    private static func document(title: String, root: String = "", assets: String, bar: String, body: String) -> String
    {
        """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>\(Escaping.html(title))</title>
        <link rel="icon" href="data:,">
        \(assets)
        </head>
        <body data-root="\(root)">
        <header>
        \(bar)
        <button id="theme" aria-label="Switch between light and dark"><svg width="16" height="16" viewBox="0 0 16 16" \
        aria-hidden="true"><circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5"/>\
        <path d="M8 1.5a6.5 6.5 0 0 0 0 13z" fill="currentColor"/></svg></button>
        </header>
        \(body)
        </body>
        </html>

        """
    }
}
