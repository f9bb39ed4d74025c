import FlowRendering

/// What the explorer's script knows of an app. `Web/app.js` reads it. Nodes and moves refer to each other by index.
struct ExplorerJSON: Encodable {
    struct Node: Encodable {
        let id: String
        let name: String
        let type: String?
        let summary: String?
        let facts: [[String]]
        let page: String?
        let source: String?
        let isReached: Bool
        let previous: Int?
        let move: Int?
        let terms: [ScreenWays.Term]
        let phone: Phone?
        /// A coordinator's diagram.
        var view: String?
        /// It only groups the screens that no coordinator shows.
        var isImplied: Bool?
        /// A screen's coordinator.
        var owner: Int?
        var title: String?
    }

    /// What one sees of a node while tapping through the app.
    struct Phone: Encodable {
        let sketch: Sketch
        let links: [Link]
        /// It only holds or leads to others, as launch and a tab bar do.
        let isFrame: Bool
        /// Where finishing its flow may land.
        let landings: [Int]
    }

    struct Link: Encodable {
        let to: Int?
        let kind: Transition.Kind
        var isFullScreen: Bool?
        var guessed: Bool?
    }

    struct Move: Encodable {
        let from: Int?
        let sender: Int?
        let to: [Int]
        let shows: [Int]?
        let description: String
        /// Only where the description has the control in its place.
        let trigger: String?
        let summary: String?
        /// Outermost first.
        let calls: [Call]?
    }

    struct Call: Encodable {
        let text: String
        let file: String?
        let source: String?
    }

    struct DeepLink: Encodable {
        let pattern: String
        let to: Int?
        let guessed: Bool?
        /// From launch to the screen that it opens.
        let way: [Link]
    }

    struct View: Encodable {
        let key: String
        let title: String
        let elements: [Element]
        var svg: String?
        var script: String?
    }

    struct Element: Encodable {
        let id: String
        let node: Int?
        let isStub: Bool?
        let moves: [Int]?
        let from: String?
        let to: String?
        let card: String?
    }

    let name: String
    let abstract: String
    let launchPoints: [Int]
    let nodes: [Node]
    let moves: [Move]
    let deepLinks: [DeepLink]
    let launch: Phone
    let views: [View]
}
