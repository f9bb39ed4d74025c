/// Has a representable make its UIKit view or controller, as SwiftUI does.
struct Representables {
    unowned let views: SwiftUIViews

    private var stage: Stage { views.stage }
    private var machine: MachineView { views.machine }

    /// For one that is a part of a screen.
    func load(_ view: Instance, on page: Instance) {
        if views.wrapsController(view.type) {
            let made = machine.send("makeUIViewController", to: [.object(view)], [context(for: view)])
            stage.place(made.filter { $0.object?.isCreated == true }, Manner(.embed), on: page)
        } else if stage.index.inherits(view.type, from: "UIViewRepresentable"),
            stage.index.files(of: view.type).contains(where: { $0.words.mentions("dataSource") })
        {
            stage.noteHandover(ofObjectsMadeBy: {
                _ = machine.send("makeUIView", to: [.object(view)], [context(for: view)])
            })
        }
    }

    func context(for view: Instance) -> Actual {
        let hasHelper = !stage.index.members(named: "makeCoordinator", of: view.type).methods.isEmpty
        let helper = hasHelper ? machine.send("makeCoordinator", to: [.object(view)], []) : [.unknown]
        // It only helps its view, whatever its code names.
        for object in helper.objects where !object.isAgent { object.steers = false }
        return Actual(label: "context", value: Value(tuple: [("coordinator", helper)]))
    }
}
