/// The libraries that a scan knows.
enum Libraries {
    /// The first to answer wins, so the more particular come first.
    private static var all: [any LibraryModel.Type] {
        [
            XCoordinatorRoutes.self, RxFlowSteps.self, StinsenRoutes.self, SUICoordinatorRoutes.self, RIBRouters.self,
            ComposableStores.self, FlowStackRoutes.self, Containers.self, NotificationCenters.self, StateMachines.self,
            Storyboards.self, RouteComposerSteps.self, URLTables.self,
            UIKitCalls.self, SwiftUIPresentations.self, SwiftUIViews.self, DiffableDataSources.self, EurekaRows.self,
            UserDefaultsKeys.self, FirebaseSignIn.self, ReactorKitActions.self, Streams.self, StandardCalls.self,
        ]
    }

    static var vocabularies: [Vocabulary] { all.map { $0.vocabulary } }

    static func models(on stage: Stage) -> [any LibraryModel] { all.compactMap { $0.init(stage) } }
}
