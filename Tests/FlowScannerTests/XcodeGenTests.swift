import Testing

@testable import FlowScanner

struct XcodeGenTests {
    @Test func includesTemplatesAndExcludesDecideTheFiles() throws {
        let kept = ["Kit/Sources/Kit.swift", "Shared/In.swift", "Shop/App.swift", "Shop/Deep/Old.swift"]
        let (app, faults) = try scannedApp(
            [
                "project.yml": """
                name: Shop
                include:
                - Kit/kit.yml
                - { path: missing.yml, enable: false }
                settings:
                  base:
                    SCHEME: shop # Of every target
                targetTemplates:
                  Phone: { type: application, platform: iOS, sources: ["${target_name}/App.swift"] }
                targets:
                  Shop:
                    templates: [Phone]
                    sources:
                      - path: Shop
                        excludes: [Old.swift, "**/*+Mac.swift", Drafts]
                      - path: Shared
                        includes:
                          - I*.swift
                    dependencies:
                      - target: Kit
                      - target: Watch
                    info:
                      path: Shop/Live.plist
                  Watch: { type: application, platform: watchOS, sources: Watch }
                """,
                "Kit/kit.yml": "include: ../project.yml\ntargets:\n  Kit:\n    type: framework\n    sources: Sources",
                "Shop/Live.plist": plist(
                    "<key>CFBundleURLTypes</key><array><dict><key>CFBundleURLSchemes</key>"
                        + "<array><string>$(SCHEME)</string></array></dict></array>"),
            ],
            empty: kept + [
                "Shop/Old.swift", "Shop/Deep/View+Mac.swift", "Shop/Drafts/A.swift", "Shared/Out.swift",
                "Watch/A.swift",
            ])
        #expect(app.files.map(\.path) == kept)
        #expect(app.resources.urlSchemes == ["shop"])
        #expect(faults.isEmpty)
    }

    @Test(arguments: [
        ("include: gone.yml\ntargets:\n  Shop: {type: application, sources: Shop}", ["gone.yml:1"]),
        ("name: Shop\ntargets: [a,\n", ["project.yml:2"]), ("? another tool's file", []),
    ])
    func whatCannotBeReadLeavesNothingOut(spec: String, expected: [String]) throws {
        let (app, faults) = try scannedApp(["project.yml": spec], empty: ["Shop/App.swift", "Kit/Kit.swift"])
        #expect(app.files.count == 2)
        #expect(faults == expected)
    }

    @Test(arguments: [
        ("a:\n- b: c\n  d: [e]\n-\n  - f", "{a: [{b: c, d: [e]}, [f]]}"),
        ("---\n'a: b': \"c # d\" # note\ne: it's http://f#g", "{\"a: b\": 'c # d', e: \"it's http://f#g\"}"),
        ("a: &x\n  b: c\n  d: e\nf:\n  <<: *x\n  d: g", "{a: {b: c, d: e}, f: {b: c, d: g}}"),
        ("a: |\n  if [ b: \"\n    c\nd: e", "{a: '| if [ b: \" c', d: e}"),
        ("a: [\r\n  b,\r\n  c: d\r\n]\r\ne:", "{a: [b, {c: d}], e: {}}"),
    ])
    func blocksMeanWhatBracketsDo(block: String, brackets: String) throws {
        #expect(try YAMLReader.read(block) == YAMLReader.read(brackets))
    }

    @Test(arguments: ["[", "- ", "&a ", "{a: "])
    func deepNestingIsAFault(opener: String) {
        #expect(throws: YAMLReader.Fault(line: 1)) { try YAMLReader.read(String(repeating: opener, count: 10_000)) }
    }
}
