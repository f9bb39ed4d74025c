import FlowAnalysis
import FlowDescription
import FlowGraph
import SampleFlows
import Testing

@Suite struct DirectionsTests {
    private func steps(_ flow: Flow, from origin: String? = nil, to name: String) throws -> [String] {
        let topology = Topology(try Graph(flow))
        let (journeys, goal) = (Journeys(topology), try topology.node(named: name))
        let way =
            try origin.map { journeys.directions(from: try topology.node(named: $0), to: goal) }
            ?? journeys.directions(to: goal).first
        return way?.steps.map(\.instruction) ?? []
    }

    @Test func eachStepSaysWhereWhatAndUnderWhichCondition() throws {
        #expect(
            try steps(stays, to: "Security") == [
                "Launch the app, if signed in", "On Main Tabs, tap the Profile tab", "On Profile, tap Settings",
                "On Settings, tap Security",
            ])
    }

    @Test func aLongerWayWithNoConditionIsPreferred() throws {
        let flow = Flow("App") {
            Coordinator("Main") {
                Screen("Home") {
                    Push("Security", control: "Banner", when: "at risk")
                    Push("Settings", control: "Settings")
                }
                Screen("Settings") { Push("Security", control: "Security") }
                Screen("Security") { Push("Keys", control: "Keys", when: "signed in") }
                Screen("Keys")
            }
        }
        #expect(
            try steps(flow, to: "Keys").dropFirst() == [
                "On Home, tap Settings", "On Settings, tap Security", "On Security, tap Keys, if signed in",
            ])
    }

    @Test func inAScanALabelledWayBeatsItsUnlabelledShortcutAndAModalAtLaunch() throws {
        let flow = Flow("App") {
            Coordinator("Main") {
                Root("Files")
                Present("Vault")
                Screen("Files") {
                    Push("Vault", on: "didUnlock")
                    Push("Unlock", on: "didSelectRowAt")
                }
                Screen("Unlock") { Push("Vault", on: "didUnlock", control: "Unlock") }
                Screen("Vault")
            }
        }
        var graph = try Graph(flow)
        graph.coverage = Graph.Coverage(screens: graph.screenCounts, calls: .init())
        let topology = Topology(graph)
        let way = Journeys(topology).directions(to: try topology.node(named: graph.screens[2].id.rawValue)).first
        #expect(way?.steps.map(\.instruction) == ["Launch the app", "On Files, tap a row", "On Unlock, tap Unlock"])
    }

    @Test func aWayGoesThroughTheSenderToTheLanding() throws {
        let flow = Flow("App") {
            Coordinator("Main") {
                Start("Search", as: .root)
                Start("Item", as: .push, on: "choose", control: "Open", sender: "Query", lands: "Viewer")
                Start("Item", as: .push, on: "choose", control: "Edit", sender: "Results", lands: "Editor")
            }
            Coordinator("Search") {
                Screen("Query") { Push("Results", control: "Search") }
                Screen("Results")
            }
            Coordinator("Item") {
                Push("Viewer")
                Push("Editor")
                Screen("Viewer")
                Screen("Editor")
            }
        }
        #expect(try steps(flow, to: "Editor").dropFirst() == ["On Query, tap Search", "On Results, tap Edit"])
    }

    @Test func fromAScreenItGoesBackWhereNoMoveLeadsOn() throws {
        #expect(
            try steps(stays, from: "Trip", to: "Host") == ["On Trip, tap Show listing", "On Stay, tap Meet your host"])
        #expect(
            try steps(stays, from: "Security", to: "Add Card") == [
                "Go back", "On Profile, tap Payments", "On Payment Methods, tap Add card",
            ])
    }

    @Test(arguments: [("Securty", "Security"), ("twostep", "Two-Step Setup"), ("guest", "Guest Picker")])
    func aNearMissGetsASuggestion(typed: String, meant: String) throws {
        let topology = Topology(try Graph(stays))
        #expect(throws: LookupError.unknown(name: typed, sort: .screen, suggestion: meant)) {
            try topology.node(named: typed)
        }
    }
}
