import FlowSupport
import Foundation
import TestSupport
import Testing

struct CacheFileTests {
    private let folder: TemporaryFolder

    init() throws { folder = try TemporaryFolder() }

    private func entry(_ place: String, _ kind: CacheFile.Kind = .reading, key: String = "key") -> CacheFile {
        CacheFile(kind, in: folder.path, for: place, key: key)
    }

    private func ageAll(byDays days: Double) throws {
        for path in FileSystem.files(under: folder.path) {
            let modified = Double(try #require(FileSystem.status(of: path)).modified) / 1e9
            try FileManager.default.setAttributes(
                [.modificationDate: Date(timeIntervalSince1970: modified - days * 86_400)], ofItemAtPath: path)
        }
    }

    @Test func anotherKeyFindsNothing() {
        entry("App").write([1, 10, 2])
        #expect(entry("App").read() == [1, 10, 2])
        #expect(entry("App", key: "other").read() == nil && entry("Other").read() == nil)
    }

    @Test func aWriteRemovesWhatWasNotUsedForAMonthAndNoFileOfAnothers() throws {
        for kind in CacheFile.Kind.allCases { entry("Gone", kind).write([1]) }
        entry("Used").write([2])
        for name in ["flows/\(ContentHash("earlier"))", "notes.facts", "\(ContentHash("a")).json"] {
            try folder.write("", to: name)
        }
        try ageAll(byDays: 20)
        #expect(entry("Used").read() == [2] && FileSystem.files(under: folder.path).count == 10)
        try ageAll(byDays: 20)
        entry("New").write([3])
        #expect(
            Set(FileSystem.files(under: folder.path).map(FilePath.name)) == [
                "\(ContentHash("Used")).reading", "\(ContentHash("New")).reading", "notes.facts",
                "\(ContentHash("a")).json",
            ])
    }

    @Test func pastItsSizeTheLeastRecentlyUsedGo() throws {
        for place in ["First", "Second", "Third"] {
            try ageAll(byDays: 2)
            entry(place).write(Array(repeating: 0, count: 1000))
        }
        try ageAll(byDays: 2)
        _ = entry("First").read()
        CacheFolder(path: folder.path).prune(toBytes: 2500)
        #expect(["First", "Second", "Third"].filter { entry($0).read() != nil } == ["First", "Third"])
    }
}
