import FlowGraph
import FlowSupport

/// Opens the app with real URLs. It begins with one that is all holes, and each test that fails on a hole gives another.
struct LinkPlayer: SimulationPart {
    /// A way in for URLs.
    struct Entry {
        let channel: LinkPattern.Channel
        let trigger: String
        /// What it was handed in place of a URL, such as an activity.
        let holder: Instance?
        let work: (Value) -> Void
    }

    /// What the app's code did with one URL.
    final class Trial {
        /// The writes that put it, or what was parsed from it, aside.
        var kept: [(slot: Slot, change: Slot.Change)] = []
        fileprivate let link: LinkPattern
        fileprivate let url: SampleURL
        /// The first run through the same entry, which keeps the words that whole URLs were searched for.
        fileprivate var blank: Trial?
        fileprivate var sought: Set<String> = []
        fileprivate var steps: Int = 0
        fileprivate var candidates: [SampleURL] = []
        /// Where the first of those was asked for.
        fileprivate var firstTest: SourcePosition?
        fileprivate var readsPath: Bool = false
        fileprivate var readsQuery: Bool = false
        fileprivate var shown: Set<Likeness> = []

        fileprivate init(_ link: LinkPattern, _ url: SampleURL) { (self.link, self.url) = (link, url) }
    }

    private struct Candidate {
        let url: SampleURL
        let source: SampleURL
        let promise: Int
    }

    private static let mostHoles: Int = 4
    private static let mostItems: Int = 6
    /// A run of more steps than these is not just the parser's, so one that takes as many has done the same.
    private static let longRun: Int = 300
    /// What one URL sets off may go on for this long. A service that it wakes can set off the whole app.
    private static let stepsOfAnAftermath: Int = 30_000
    private static let fewestSteps: Int = 30_000
    /// The share of the steps so far that links may take, as its inverse.
    private static let shareOfSteps: Int = 20

    unowned let simulation: Simulation

    /// It comes last, so that all which listens is in place, and nothing else depends on what it leaves behind.
    func playAll() {
        let end = machine.calls.steps + max(Self.fewestSteps, machine.calls.steps / Self.shareOfSteps)
        record.firstPlayed = record.placements.count
        let usable = agenda.linkEntries.filter { $0.holder.map(agenda.linksWithURLs.contains) ?? true }
        let entries = usable.filter { $0.channel == .url } + usable.filter { $0.channel != .url }
        for (position, entry) in entries.enumerated() {
            search(entry, at: position, steps: (end - machine.calls.steps) / (entries.count - position))
        }
    }

    func noteTest(_ test: TextTest, of text: String, against other: String) {
        guard let run = agenda.linkRun, context.link?.play != nil else { return }
        let (isOwn, isOther) = (SampleURL.hasHole(text), SampleURL.hasHole(other))
        guard isOwn != isOther, isOwn || test == .whole,
            let next = run.url.passing(test, of: isOwn ? text : other, against: isOwn ? other : text)
        else { return }
        // A word that may be anywhere in a URL need not be tried in each.
        guard test != .part || text != run.url.text || (run.blank ?? run).sought.insert(other).inserted else { return }
        run.candidates.append(next)
        run.firstTest = run.firstTest ?? context.position
    }

    /// A path that is too short for the code opens nothing, though the machine goes on with an unknown part.
    func noteOverrun(of list: Atom) {
        guard agenda.linkRun != nil, let play = context.link?.play,
            list.list?.isEmpty == true || links.carriesLink([list])
        else { return }
        record.trappedLinks.insert(play)
    }

    func noteUse(of member: String, on receiver: Atom) {
        guard case .data(let plain) = receiver, let run = agenda.linkRun else { return }
        switch plain {
        case .url, .components:
            let words = member.words
            let isWhole = words.contains("string") || member == "description"
            run.readsPath = run.readsPath || isWhole || words.contains("path")
            run.readsQuery = run.readsQuery || isWhole || words.contains("query")
        default: break
        }
    }

    private func search(_ entry: Entry, at position: Int, steps: Int) {
        guard steps > 0 else { return }
        let end = machine.calls.steps + steps
        let blank = run(SampleURL(entry.channel == .url ? "*://*" : "https://*"), through: entry, at: position)
        func play(_ url: SampleURL) -> Trial? {
            machine.calls.steps < end ? run(url, through: entry, at: position, beside: blank) : nil
        }
        var pending: [Candidate] = []
        var seen: Set<[String]> = [blank.url.literals]
        // Once the app's own scheme has been asked for, a hole in its place is some other.
        let isSchemeAsked = blank.candidates.contains { $0.isOwn(to: index.resources) }
        var next: Trial? = blank
        while let first = next {
            let candidates = family(of: first, beside: blank, play).flatMap { run in
                run.candidates.map { candidate(isSchemeAsked ? $0.trimmed.onTheWeb : $0.trimmed, from: run) }
            }
            pending += candidates.sorted { $0.url.query.count < $1.url.query.count }.filter {
                !$0.url.repeatsItself && seen.insert($0.url.literals).inserted
            }
            guard machine.calls.steps < end else {
                record.unfinishedLinks.insert(first.url.literals)
                break
            }
            let best = pending.indices.max { pending[$0].promise < pending[$1].promise }
            next = best.flatMap { play(pending.remove(at: $0).url) }
        }
        record.unfinishedLinks.formUnion(pending.map(\.source.literals))
        if pending.contains(where: { $0.promise > 0 }), let test = blank.firstTest {
            context.position = test
            machine.cutOff("there are more URLs to try than steps for them")
        }
    }

    /// One that iOS would hand over comes first, and of those the one that has got furthest and has yet to open a screen.
    private func candidate(_ url: SampleURL, from run: Trial) -> Candidate {
        let depth = run.shown.isSubset(of: (run.blank ?? run).shown) ? url.words.count : 0
        let promise = !url.canArrive(at: index.resources) ? 0 : url.query.isEmpty ? 2 + depth : 1
        return Candidate(url: url, source: run.url, promise: promise)
    }

    /// The runs of a URL with ever more parameters in its path, up to one more than it takes to open something.
    private func family(of first: Trial, beside blank: Trial, _ play: (SampleURL) -> Trial?) -> [Trial] {
        var (runs, last) = ([first] + queries(after: first, play), first)
        for _ in 0..<Self.mostHoles where last.readsPath && first.url.query.isEmpty {
            guard let longer = play(last.url.withLongerPath) else { break }
            let known = Set(runs.flatMap(\.shown))
            let isAlike = longer.steps == last.steps
            let isDone = isAlike && longer.steps > Self.longRun || !known.isSubset(of: blank.shown)
            let isKnown = (isDone || isAlike) && longer.shown.isSubset(of: known)
            runs += [longer] + (isKnown ? [] : queries(after: longer, play))
            if isDone { break }
            last = longer
        }
        return runs
    }

    /// The runs of a URL with all the items that the code looks for, and with each alone.
    private func queries(after bare: Trial, _ play: (SampleURL) -> Trial?) -> [Trial] {
        guard bare.readsQuery else { return [] }
        var (runs, names) = ([Trial](), [String]())
        while runs.count < Self.mostItems, let run = play(bare.url.adding(items: names + [SampleURL.hole])) {
            func newName(in url: SampleURL) -> String? {
                url.namedQuery.count > run.url.namedQuery.count ? url.query.last?.name : nil
            }
            let asked = run.candidates.compactMap(newName).uniqued().filter { name in
                !run.url.query.contains { $0.name == name }
            }
            run.candidates.removeAll { newName(in: $0) != nil }
            runs.append(run)
            guard !asked.isEmpty else { break }
            names += asked
        }
        guard names.count > 1, runs.contains(where: { $0.shown != bare.shown || !$0.candidates.isEmpty }) else {
            return runs
        }
        return runs + names.prefix(Self.mostItems).compactMap { play(bare.url.adding(items: [$0])) }
    }

    private func run(_ url: SampleURL, through entry: Entry, at position: Int, beside blank: Trial? = nil) -> Trial {
        let play = LinkPattern.Play(url: url, entry: position, order: machine.calls.steps)
        let (run, mark) = (Trial(LinkPattern(channel: entry.channel, isEntry: true, play: play), url), record.mark)
        func event(of run: Trial, _ work: () -> Void) {
            simulation.event(Cause(.event, trigger: entry.trigger), as: .app, isRerun: true) {
                context.link = run.link
                work()
            }
            explorer.settle(until: play.order + Self.stepsOfAnAftermath)
        }
        (run.blank, agenda.linkRun) = (blank, run)
        defer { agenda.linkRun = nil }
        event(of: run) {
            let value = url.url.map { Value(.url($0)) } ?? [.unknown]
            entry.work(entry.holder == nil ? value : linkEntries.makeLink(of: index.unknownType))
        }
        for (slot, change) in run.kept where slot.listeners.isEmpty && shown(by: play, since: mark).isEmpty {
            let isNew = agenda.keptLinkReaders[slot] == nil
            for reader in keptLinks.allReaders(of: slot) {
                // What a reader does with no link is not the link's doing.
                let none = Slot.Change(manner: .removeAll, value: [.nothing], context: change.context)
                if isNew, let blank { event(of: blank) { machine.pinning(slot, to: none, reader.run) } }
                event(of: run) { machine.pinning(slot, to: change, reader.run) }
            }
        }
        (run.shown, run.steps) = (shown(by: play, since: mark), machine.calls.steps - play.order)
        return run
    }

    private func shown(by play: LinkPattern.Play, since mark: Record.Mark) -> Set<Likeness> {
        guard !record.trappedLinks.contains(play) else { return [] }
        let screens =
            record.placements[mark.placements...].filter { $0.context.link?.play == play }.map(\.content)
            + record.selections[mark.selections...].flatMap(\.target.objects)
        return Set(
            screens.filter { role(of: $0) != .alert }.map { Likeness(identityOf: $0.type) }
                + record.selectedPositions[mark.positions...].map { Likeness(of: $0.position, 0) })
    }
}
