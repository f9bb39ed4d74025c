import FlowRendering
import TestSupport
import Testing

struct GraphvizFailureTests {
    /// Enough coordinators for the command to use worker processes.
    private let large = Graph(
        name: "Large", coordinators: (0..<300).map { Graph.Coordinator(id: NodeID("c\($0)"), name: "C\($0)") },
        screens: (0..<600).map {
            Graph.Screen(id: NodeID("s\($0)"), name: "S\($0)", coordinator: NodeID("c\($0 / 2)"))
        },
        transitions: (0..<300).map { Transition(from: NodeID("s\(2 * $0)"), to: NodeID("s\(2 * $0 + 1)"), kind: .push) }
    )

    @Test func workersDrawWhatTheLibraryDraws() throws {
        let result = try flowmap("render", "in.json", in: TemporaryFolder(["in.json": large.json]))
        #expect(result.outputBytes == (try Diagram(large).render(.svg)))
    }

    @Test func workersRunWhereStandardStreamsAreClosed() throws {
        let script = "flowmap render in.json -o out.svg <&- >&- 2>&-; grep -q '</svg>' out.svg"
        #expect(try shell(script, in: TemporaryFolder(["in.json": large.json])).status == 0)
    }

    @Test(arguments: ["in.json", "\(packageRoot)/Samples/Flows/Shop.swift"])
    func missingPluginsGetOneLineAndTheOldFileStays(input: String) throws {
        let folder = try TemporaryFolder(["in.json": large.json, "out.svg": "old", "plugins/none": ""])
        let result = try flowmap(
            "render", input, "-o", "out.svg", in: folder, environment: ["GVBINDIR": "\(folder.path)/plugins"])
        #expect(result.status == 1)
        #expect(result.errors.hasPrefix("error: Graphviz cannot load its dot_layout plugin; install it with"))
        #expect(result.errors.count(where: \.isNewline) == 1)
        #expect(try folder.read("out.svg") == "old")
    }

    @Test func aPNGPastTheLimitIsRefusedWithTheScaleThatFits() throws {
        let folder = try TemporaryFolder(["in.json": large.json])
        let result = try flowmap("render", "in.json", "--scale", "40", "-o", "out.png", in: folder)
        #expect(result.status == 1)
        #expect(result.errors.contains(/limit of 120 megapixels .* use --scale \d/))
    }

    #if os(Linux)
        @Test(
            arguments: ["in.json", "\(packageRoot)/Samples/Flows/Shop.swift"],
            [("raise(SIGSEGV)", "crashed"), ("pause()", "did not finish within 1 s")])
        func aCrashOrHangGetsOneLineAndTheOldFileStays(input: String, fault: (code: String, message: String)) throws {
            let layout = "#include <signal.h>\n#include <unistd.h>\nint gvLayout() { for (;;) \(fault.code); }"
            let folder = try TemporaryFolder(["in.json": large.json, "out.svg": "old", "fault.c": layout])
            try #require(shell("clang -shared -fPIC fault.c -o fault.so", in: folder).status == 0)
            let result = try flowmap(
                "render", input, "-o", "out.svg", in: folder,
                environment: ["LD_PRELOAD": "\(folder.path)/fault.so", "FLOWMAP_LAYOUT_TIMEOUT": "1"])
            #expect(
                result.status == 1 && result.errors.hasPrefix("error: Graphviz \(fault.message)"), "\(result.errors)")
            #expect(result.errors.count(where: \.isNewline) == 1)
            #expect(try folder.read("out.svg") == "old")
        }

        /// SwiftPM's sandbox on macOS denies signals.
        @Test(arguments: [("", 0), ("int gvLayout() { for (;;) pause(); }", 1)])
        func theCommandEndsWhereNoSignalCanBeSent(layout: String, status: Int) throws {
            let code = "#include <errno.h>\n#include <unistd.h>\nint kill() { errno = EPERM; return -1; }\n\(layout)"
            let folder = try TemporaryFolder(["in.json": large.json, "fault.c": code])
            let script = """
                clang -shared -fPIC -w fault.c -o fault.so
                timeout -s KILL 120 env LD_PRELOAD=$PWD/fault.so flowmap render in.json -o out.svg
                """
            let limit = ["FLOWMAP_LAYOUT_TIMEOUT": layout.isEmpty ? "60" : "1"]
            #expect(try shell(script, in: folder, environment: limit).status == status)
        }

        /// The worker holds a named pipe open, so the reader of that sees its end only once every worker is gone.
        @Test func aBusyWorkerEndsWithTheCommand() throws {
            let layout = """
                #include <fcntl.h>
                #include <unistd.h>
                int gvLayout() { write(open("busy", O_WRONLY), "\\n", 1); sleep(300); return 1; }
                """
            let folder = try TemporaryFolder(["in.json": large.json, "fault.c": layout])
            let script = """
                clang -shared -fPIC fault.c -o fault.so; mkfifo busy
                LD_PRELOAD=$PWD/fault.so flowmap render in.json -o out.svg &
                { read -r; kill -9 $!; timeout 60 cat; } < busy
                """
            #expect(try shell(script, in: folder).status == 0)
        }

        /// A backtracer that outlives the worker would keep the descriptors of the caller open.
        @Test(arguments: [("SIGSEGV", 11), ("SIGABRT", 6), ("SIGILL", 4)])
        func aWorkerThatCrashesRunsNoHandler(name: String, number: Int) throws {
            let layout = """
                #include <signal.h>
                #include <unistd.h>
                int gvLayout() { if (signal(\(name), SIG_DFL) != SIG_DFL) _exit(7); return raise(\(name)); }
                """
            let folder = try TemporaryFolder(["in.json": large.json, "fault.c": layout])
            try #require(shell("clang -shared -fPIC fault.c -o fault.so", in: folder).status == 0)
            let result = try flowmap(
                "render", "in.json", in: folder,
                environment: ["LD_PRELOAD": "\(folder.path)/fault.so", "SWIFT_BACKTRACE": "enable=yes"])
            #expect(result.status == 1 && result.errors.contains("signal \(number)"), "\(result.errors)")
        }
    #endif
}
