import FlowGraph
import FlowSupport
import TestSupport
import Testing

struct OutputTests {
    /// Its JSON is larger than a pipe's buffer.
    private func largeInput() throws -> TemporaryFolder {
        try TemporaryFolder([
            "in.json": Graph(name: String(repeating: "x", count: 300_000), coordinators: [.init(id: "a", name: "A")])
                .json
        ])
    }

    @Test func aClosedPipeIsNoFailure() throws {
        let result = try shell("flowmap render in.json --format json | head -c 1", in: largeInput())
        #expect(result.status == 0 && result.output == "{" && result.errors.isEmpty)
    }

    @Test func aWriteThatRunsOutOfRoomLeavesTheOldFileWhole() throws {
        let folder = try largeInput()
        try folder.write("old", to: "out.json")
        let result = try shell("ulimit -f 16; flowmap render in.json -o out.json", in: folder)
        #expect(result.status == 1 && result.errors == "error: cannot write \(folder.path)/out.json: file too large\n")
        #expect(try folder.read("out.json") == "old")
        #expect(try FileSystem.names(in: folder.path) == ["in.json", "out.json"])
    }

    @Test(.enabled(if: FileSystem.status(of: "/dev/full") != nil)) func aFullDeviceIsAnError() throws {
        let result = try shell("flowmap render in.json --format json > /dev/full", in: largeInput())
        #expect(result.status == 1 && result.errors == "error: cannot write standard output: no space left on device\n")
    }

    @Test func aNamedPipeIsWrittenAndNotReplaced() throws {
        let script =
            "mkfifo pipe; flowmap render in.json --format json -o pipe & grep formatVersion < pipe; wait $!; test -p pipe"
        #expect(try shell(script, in: largeInput()).status == 0)
    }

    @Test(arguments: [("gone/a.json", "there is no folder"), (".", "it is a folder"), ("in.json", "it is an input")])
    func aPlaceThatCannotBeWrittenGetsOneLine(path: String, message: String) throws {
        let result = try flowmap("render", "in.json", "-o", path, in: largeInput())
        #expect(result.status == 1 && result.errors.contains(message) && result.errors.count { $0 == "\n" } == 1)
    }
}
