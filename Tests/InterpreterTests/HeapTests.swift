import FlowGraph
import Testing

@testable import FlowScanner

struct HeapTests {
    private let heap = Heap()

    private func add() -> Instance {
        let object = Instance(
            type: NamedType(name: "Model", file: nil, keyword: .type), provenance: .created,
            birth: Context(position: SourcePosition(file: "App.swift", line: 1)))
        heap.add(object)
        return object
    }

    @Test func freesWhatOnlyItsOwnPropertiesReferTo() {
        let held = add()
        held.slot("child").value = [.object(add())]
        let bound = add().slot("text")
        for _ in 0..<2_000 { add().slot("child").value = [.object(add())] }
        heap.freeUnused()
        #expect(heap.instances == [held] + held.slot("child").value.objects + [bound.owner])
        #expect(held.slot("child").owner === held && bound.owner.slots == [bound])
    }
}
