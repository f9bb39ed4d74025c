import TestSupport
import Testing

struct TargetAndLaunchTests {
    @Test(arguments: ["render", "scan", "check", "path", "diff", "docs", "explain"])
    func everyCommandThatScansTakesATarget(command: String) throws {
        #expect(try flowmap(command, "--help").output.contains("--target NAME"))
        #expect(try flowmap(command, "App", "--target").errors.contains("--target needs a value"))
    }

    @Test(arguments: [
        (#"{"target": "Shop", "launch": ["RootView"]}"#, 0, ""), (#"{"target": ["Shop"]}"#, 1, "target"),
        (#"{"launch": "RootView"}"#, 1, "launch"),
    ])
    func theConfigurationTakesOneTargetAndAListOfTypes(json: String, status: Int, key: String) throws {
        let result = try shell(
            "flowmap init && flowmap render AppFlow.swift --format json", in: TemporaryFolder([".flowmap.json": json]))
        #expect(result.status == status)
        #expect(status == 0 || result.errors.contains(key) && result.errors.contains("[invalid-configuration]"))
    }
}
