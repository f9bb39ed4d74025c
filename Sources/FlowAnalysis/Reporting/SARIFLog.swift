/// The parts of SARIF 2.1.0 that Flowmap writes, under the standard's own names.
struct SARIFLog: Encodable {
    struct Run: Encodable {
        let tool: Tool
        let originalUriBaseIds: [String: Artifact]
        let results: [Result]
    }

    struct Tool: Encodable {
        let driver: Driver
    }

    struct Driver: Encodable {
        let name: String
        let version: String
        let rules: [Rule]
    }

    struct Rule: Encodable {
        let id: String
        let shortDescription: Message
        let fullDescription: Message
        let help: Message
        let defaultConfiguration: [String: String]
    }

    struct Result: Encodable {
        let ruleId: String
        let ruleIndex: Int?
        let level: String
        let message: Message
        let locations: [Location]
        let relatedLocations: [Location]
        let partialFingerprints: [String: String]
    }

    struct Location: Encodable {
        var id: Int?
        let physicalLocation: PhysicalLocation
        var message: Message?
    }

    struct PhysicalLocation: Encodable {
        let artifactLocation: Artifact
        let region: [String: Int]
    }

    struct Artifact: Encodable {
        let uri: String
        var uriBaseId: String?
    }

    struct Message: Encodable {
        let text: String
    }

    private enum CodingKeys: String, CodingKey {
        case schema = "$schema"
        case version, runs
    }

    let schema: String = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
    let version: String = "2.1.0"
    let runs: [Run]
}
