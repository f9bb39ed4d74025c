import Testing

@testable import FlowScanner

/// The texts of storyboards and XIBs.
struct InterfaceTextTests {
    private func sending(_ selector: String) -> String {
        "<connections><action selector=\"\(selector)\" destination=\"-1\"/></connections>"
    }

    private func nib(_ controls: String) throws -> InterfaceTexts {
        let app = try ResourceFolder([
            "Form.xib": """
            <document><objects><placeholder id="-1" customClass="Form">
            <connections><outlet property="main" destination="c"/></connections></placeholder>
            <view>\(controls)</view></objects></document>
            """
        ])
        return try withExtendedLifetime(app) { try #require(app.resources().interface(of: "Form")) }
    }

    @Test(arguments: [
        ("button", #"><state key="normal" title="Pay &amp; go"/>"#, "Pay & go"),
        ("button", #"><state key="normal" title="Old"/><buttonConfiguration key="configuration" title="New"/>"#, "New"),
        ("button", "><state key=\"normal\"><string key=\"title\">Two\nlines</string></state>", "Two lines"),
        (
            "button",
            #"><state key="normal"><attributedString key="attributedTitle"><fragment content="Sign "/>"#
                + #"<fragment><string key="content" base64-UTF8="YES">dXA</string></fragment></attributedString></state>"#,
            "Sign up"
        ),
        ("button", #"><accessibility key="accessibilityConfiguration" label="Close"/>"#, "Close"),
        ("button", #"><state key="normal" title="Button"/>"#, nil),
        ("barButtonItem", #"title="Next">"#, "Next"), ("barButtonItem", #"systemItem="done">"#, "Done"),
        ("barButtonItem", #"systemItem="flexibleSpace">"#, nil),
    ])
    func aControlHasItsText(element: String, rest: String, text: String?) throws {
        let texts = try nib("<\(element) id=\"c\" \(rest)\(sending("saveWithSender:"))</\(element)>")
        #expect(texts.actions["save"] == text)
        #expect(texts.outlets["main"] == text)
    }

    @Test func anActionOfSeveralControlsHasNoText() throws {
        let items = [("A", "pick:"), ("B", "pick:"), ("Help", "help:forEvent:"), ("Help", "help:forEvent:")]
        let texts = try nib(items.map { "<barButtonItem title=\"\($0)\">\(sending($1))</barButtonItem>" }.joined())
        #expect(texts.actions == ["help": "Help"])
    }

    @Test func scenesAndSeguesHaveTheirTexts() throws {
        let segue = #"<connections><segue destination="x" kind="show"/></connections>"#
        let app = try ResourceFolder([
            "Base.lproj/Main.storyboard": """
            <document><navigationController id="n" sceneMemberID="viewController">
            <tabBarItem key="tabBarItem" title="More"/>
            <connections><segue destination="t" kind="relationship" relationship="rootViewController"/></connections>
            </navigationController>
            <tableViewController id="t" title="Own" customClass="Settings" sceneMemberID="viewController">
            <tableView><sections><tableViewSection><cells>
                <tableViewCell textLabel="a"><label id="z" text="1.0"/><label id="a" text="About"/>\(segue)</tableViewCell>
                <tableViewCell><label id="v" text="Dark"/><label text="Theme"/></tableViewCell>
            </cells></tableViewSection><tableViewSection><cells><tableViewCell/></cells></tableViewSection></sections>
            <prototypes><tableViewCell textLabel="p"><label id="p" text="Name"/>\(segue)</tableViewCell></prototypes>
            </tableView>
            <navigationItem key="navigationItem" title="Settings">
            <barButtonItem systemItem="add">\(segue)</barButtonItem></navigationItem>
            <connections><outlet property="theme" destination="v"/></connections>
            </tableViewController></document>
            """
        ])
        let resources = try app.resources()
        let scene = try #require(resources.storyboards.first?.scenes.last)
        #expect(scene.segues.map(\.control) == ["About", nil, "Add"])
        let texts = resources.interface(of: "Settings")
        #expect(
            [scene.title, scene.tabTitle, texts?.title, texts?.tabTitle] == ["Settings", "More", "Settings", "More"])
        #expect(app.faults.isEmpty)
    }
}
