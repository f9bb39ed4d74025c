import FlowAnalysis
import FlowGraph
import FlowScanner
import FlowSupport
import TestSupport
import Testing

/// Loops in an app that has no coordinators.
@Suite struct ScreenLoopTests {
    private func loops(detail: String = "", home: String = "", other: String = "") throws -> [Finding] {
        try TwoScreens(detail: detail, home: home, other: other).findings("retain-cycle")
    }

    @Test func aViewModelsClosureIsAWarningOnTheLineToChange() throws {
        let model = "final class DetailViewModel { var onChange: (() -> Void)? }"
        func found(_ capture: String) throws -> [Finding] {
            try loops(
                detail: "let model = DetailViewModel()\n" + loading("model.onChange = { \(capture) in self.show() }"),
                other: model)
        }
        let findings = try found("[self]")
        #expect(findings.map(\.subject) == ["DetailViewModel holds DetailViewController through a closure in onChange"])
        #expect(findings.map(\.severity) == [.warning])
        #expect(findings.map(\.source) == [SourcePosition(file: "Detail.swift", line: 4)])
        #expect(try found("[unowned self]") == [])
    }

    @Test(arguments: [("let", 1), ("unowned let", 0)])
    func aClassThatMakesAScreenIsSearchedThoughNothingShowsThat(keyword: String, count: Int) throws {
        let other = """
            final class Lookup {
                \(keyword) owner: Panel
                init(owner: Panel) { self.owner = owner }
            }
            final class Panel {
                var lookup: Lookup!
                let screen: UIViewController
                init() {
                    screen = UIViewController()
                    lookup = Lookup(owner: self)
                }
            }
            """
        #expect(try loops(other: other).count == count)
    }

    @Test func aLoopOfTheFirstScreenIsANoteThatSaysWhy() throws {
        let findings = try loops(home: "var redraw: (() -> Void)?\n" + loading("redraw = { self.show() }"))
        #expect(findings.map(\.severity) == [.note])
        #expect(findings.first?.message.contains("last as long as the app") == true)
    }

    @Test func aRepeatingTimerHoldsItsTargetUntilItIsInvalidated() throws {
        func found(repeats: Bool = true, _ more: String = "") throws -> [String] {
            let start =
                "timer = Timer.scheduledTimer(timeInterval: 1, target: self, selector: #selector(tick), userInfo: nil, repeats: \(repeats))"
            return try loops(detail: "var timer: Timer?\n@objc func tick() {}\n\(loading(start))\n\(more)").map(
                \.subject)
        }
        let loop = ["DetailViewController holds DetailViewController through a repeating timer"]
        #expect(try found() == loop)
        #expect(try found("deinit { timer?.invalidate() }") == loop)
        #expect(try found("override func viewDidDisappear(_ animated: Bool) { timer?.invalidate() }") == [])
        #expect(try found(repeats: false) == [])
    }

    @Test func aNotificationBlock() throws {
        func found(_ block: String) throws -> [String] {
            try loops(
                detail: loading(
                    "NotificationCenter.default.addObserver(forName: .paid, object: nil, queue: nil) \(block)")
            ).map(\.subject)
        }
        #expect(
            try found("{ _ in self.show() }") == [
                "DetailViewController holds DetailViewController through a notification block"
            ])
        #expect(try found("{ [weak self] _ in self?.show() }") == [])
    }

    @Test(arguments: [("PassthroughSubject<Int, Never>()", 1), ("Just(1)", 0), ("Future<Int, Never> { _ in }", 0)])
    func aSubscriptionLastsUnlessItsPublisherCompletes(publisher: String, count: Int) throws {
        let subscribe = loading("\(publisher).sink { _ in self.show() }.store(in: &bag)")
        #expect(try loops(detail: "var bag = Set<AnyCancellable>()\n" + subscribe).count == count)
    }

    @Test(arguments: [("", 1), (", ownership: .weak", 0)])
    func onlyCombinesOwnAssignIsKnownToHoldItsObject(more: String, count: Int) throws {
        let assign = loading("$name.assign(to: \\.title, on: self\(more)).store(in: &bag)")
        #expect(
            try loops(detail: "@Published var name = \"\"\nvar bag = Set<AnyCancellable>()\n" + assign).count == count)
    }

    @Test func anRxSubscriptionInTheScreensOwnBag() throws {
        let subscribe = loading("button.rx.tap.subscribe(onNext: { self.show() }).disposed(by: bag)")
        #expect(try loops(detail: "let bag = DisposeBag()\nlet button = UIButton()\n" + subscribe).count == 1)
    }

    @Test func aNameThatDelegateMethodsShareMeansTheProperty() throws {
        func found(_ value: String) throws -> Int {
            try loops(
                detail: """
                    var kept: Any?
                    \(loading("kept = \(value)"))
                    func reload() {}
                    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {}
                    """
            ).count
        }
        #expect(try found("tableView") == 0)
        #expect(try found("reload") == 1)
    }

    @Test func aLibrarysViewDoesNotOwnItsRootViewController() throws {
        #expect(try loops(detail: "let banner = BannerView()\n" + loading("banner.rootViewController = self")) == [])
    }

    @Test func aLoopMadeOnPurposeThatACallbackOpensIsNoWarning() throws {
        let keep = loading("me = self; Upload.start().ensure { self.me = nil }")
        #expect(try loops(detail: "var me: DetailViewController?\n" + keep).allSatisfy { $0.severity == .note })
        #expect(
            try loops(detail: "var me: DetailViewController?\n" + loading("me = self")).map(\.severity) == [.warning])
    }

    @Test(arguments: [
        ("button.rx.tap.asObservable()", false), ("Observable.just(())", false),
        ("NotificationCenter.default.rx.notification(.changed)", true),
    ])
    func aModelsSubscriptionLastsOnlyAsLongAsItsSource(source: String, leaks: Bool) throws {
        let model = """
            final class DetailViewModel {
                let bag = DisposeBag()
                func bind(_ taps: Observable<Void>) { taps.subscribe(onNext: { self.reload() }).disposed(by: bag) }
            }
            """
        let detail = "let button = UIButton()\nlet model = DetailViewModel()"
        #expect(try loops(detail: detail + "\n" + loading("model.bind(\(source))"), other: model).isEmpty != leaks)
    }

    @Test(arguments: ["DetailViewModel", "DetailPresenter", "Q7x"])
    func aModelIsPlayedWhateverItIsCalled(name: String) throws {
        let model = """
            protocol Input: AnyObject {}
            final class \(name): Input {
                var redraw: (() -> Void)?
                func prepare() { redraw = { self.prepare() } }
            }
            """
        let findings = try loops(
            detail: "var input: Input?", home: "func wire(_ detail: DetailViewController) { detail.input = \(name)() }",
            other: model)
        #expect(findings.map(\.subject) == ["\(name) holds \(name) through a closure in redraw"])
        #expect(findings.map(\.severity) == [.warning])
    }

    @Test func aModelLastsAsLongAsItsScreen() throws {
        let model = "final class Ledger { var redraw: (() -> Void)?\ninit() { redraw = { self.show() } } }"
        #expect(try loops(home: "let ledger = Ledger()", other: model).map(\.severity) == [.note])
        #expect(try loops(detail: "let ledger = Ledger()", other: model).map(\.severity) == [.warning])
    }

    @Test func aViewThatLaunchAlsoMakesLeaksWithAPushedScreen() throws {
        let findings = try loops(
            detail: "let banner = Banner()\n" + loading("banner.onTap = { self.show() }"),
            home: "let banner = Banner()\n" + loading("view.addSubview(banner)"),
            other: "final class Banner: UIView { var onTap: (() -> Void)?\nfunc go() { show(HomeViewController()) } }")
        #expect(findings.map(\.severity) == [.warning])
    }

    @Test func linesThatCloseOneLoopAreOneFinding() throws {
        let sinks = (1...3).map { "$name.sink { _ in self.show(\($0)) }.store(in: &bag)" }.joined(separator: "\n")
        let findings = try loops(
            detail: "@Published var name = \"\"\nvar bag = Set<AnyCancellable>()\n" + loading(sinks))
        #expect(findings.map { $0.notes.count { $0.message == "this line closes the same loop" } } == [2])
    }

    @Test func aCollectionThatIsZippedKeepsNoClosureOfItsOwnMap() throws {
        let members = "let bag = DisposeBag()\nlet taps = PublishRelay<Int>()\n"
        let zipped = "Observable.zip(Service.places().compactMap { self.find($0) }).subscribe().disposed(by: bag)"
        let mapped = "taps.compactMap { self.find($0) }.subscribe().disposed(by: bag)"
        #expect(try loops(detail: members + loading(zipped)).isEmpty)
        #expect(try loops(detail: members + loading(mapped)).count == 1)
    }

    @Test func aLoopThatANeighbourOpensIsNoWarning() throws {
        let code = "let banner = Banner()\n" + loading("banner.screen = self")
        let banner = "final class Banner: UIView { var screen: UIViewController? }\n"
        let closer = "final class Closer { var banner: Banner?; func close() { banner?.screen = nil } }"
        #expect(try TwoScreens(detail: code, other: banner).findings("retain-cycle").map(\.severity) == [.warning])
        #expect(
            try TwoScreens(detail: code, other: banner + closer).findings("retain-cycle").map(\.severity) == [.note])
    }

    @Test(arguments: [("static let shared = Services()", Finding.Severity.note), ("", .warning)])
    func aLoopAmongWhatASingletonKeepsIsANote(member: String, severity: Finding.Severity) throws {
        let services = """
            final class Services { \(member); let sync = Sync() }
            final class Sync: ObservableObject {
                var onChange: (() -> Void)?
                init() { onChange = { self.run() } }
            }
            """
        let app = try TwoScreens(detail: "let services = Services()\nvar sync: Sync?", other: services)
        #expect(app.findings("retain-cycle").map(\.severity) == [severity])
    }

    @Test(arguments: ["if Flags.isOn(0) { view.tag = 0 } else { LOOP }", "if Flags.isOn(0) { LOOP }"])
    func aBranchThatWasHarmlessInOneEventIsTakenAgainInTheNext(test: String) throws {
        let members = """
            let kept = Relay()
            func wire(_ relay: Relay) { \(test.replacing("LOOP", with: "relay.work = { self.view.tag = 1 }")) }
            @IBAction func tap() { wire(kept) }

            """
        let app = try TwoScreens(
            detail: members + loading("wire(Relay())"), other: "final class Relay { var work: (() -> Void)? }")
        #expect(app.findings("retain-cycle").count == 1)
    }

    @Test func aLoopBehindManyTestsIsFound() throws {
        let tests = (1...60).map { "if Flags.isOn(\($0)) { view.tag = \($0) }" }.joined(separator: "\n")
        let last = "if Flags.isOn(0) { view.tag = 0 } else { redraw = { self.show() } }"
        let app = try TwoScreens(detail: "var redraw: (() -> Void)?\n" + loading(tests + "\n" + last))
        #expect(app.findings("retain-cycle").count == 1)
        #expect(CheckGaps(app.graph).phrases(listsReasons: true) == [])
    }

    @Test(arguments: [
        (1...40).map { "guard Flags.isOn(\($0)) else { return }" }.joined(separator: "\n"),
        "for _ in 0..<60 { for _ in 0..<60 { for _ in 0..<60 { view.tag = 1 } } }",
        "var count = 0\nwhile count < 20 { count += 1 }",
        "func descend(_ level: Int) { if level < 9 { descend(level + 1) } }\ndescend(0)",
    ])
    func aSearchThatStopsSaysSo(code: String) throws {
        let gaps = CheckGaps(try TwoScreens(detail: loading(code)).graph)
        #expect(gaps.phrases(listsReasons: true) == ["the search for leaks stopped at a limit in 2 classes"])
        #expect(gaps.reasons.contains { $0.message.hasPrefix("may have missed a leak in DetailViewController") })
    }

    @Test(arguments: try FileSystem.names(in: packageRoot + "/Tests/Cases/Leaks").sorted(), ["faulty", "fixed"])
    func skippingServicesChangesNoLeak(app: String, twin: String) throws {
        let subjects = try [true, false].map { takesShortcuts in
            var options = ScanOptions()
            options.takesShortcuts = takesShortcuts
            let scan = try SourceScanner(options: options).scan(
                directory: "\(packageRoot)/Tests/Cases/Leaks/\(app)/\(twin)")
            return try #require(scan.graph.audit).leaks.map(\.subject)
        }
        #expect(subjects[0] == subjects[1])
    }
}
