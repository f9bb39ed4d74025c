import Combine
import SwiftUI

@main
struct GardenApp: App {
    var body: some Scene { WindowGroup { RootView() } }
}

protocol Signal {
    associatedtype Payload
    static var name: Notification.Name { get }
    var payload: Payload { get }
}

extension Signal {
    static var name: Notification.Name { Notification.Name(String(describing: Self.self)) }
}

struct Outgoing<T: Signal> { let signal: T }

struct Incoming<T> {}

struct SheetSignal: Signal { let payload: Sheet }

struct NoteSignal: Signal { let payload: Topic }

enum Topic {
    case weather(String)
    case pests
}

extension Outgoing {
    static func sheet(_ sheet: Sheet) -> Outgoing<SheetSignal> { .init(signal: .init(payload: sheet)) }
    static func note(_ topic: Topic) -> Outgoing<NoteSignal> { .init(signal: .init(payload: topic)) }
}

extension Incoming {
    static var sheet: Incoming<SheetSignal> { .init() }
    static var note: Incoming<NoteSignal> { .init() }
}

func emit<T: Signal>(_ outgoing: Outgoing<T>) {
    let signal = outgoing.signal
    DispatchQueue.main.async { NotificationCenter.default.post(name: T.name, object: signal.payload) }
}

func signals<T: Signal>(_ incoming: Incoming<T>) -> AnyPublisher<T.Payload, Never> {
    NotificationCenter.default.publisher(for: T.name).map { $0.object as! T.Payload }.eraseToAnyPublisher()
}

enum Sheet: Identifiable {
    case seeds, bulbs
    case note(Topic)

    var id: String { String(describing: self) }
}

struct RootView: View {
    @State private var sheet: Sheet?

    var body: some View {
        TabView {
            BedsView().tabItem { Text("Beds") }
            ShedView().tabItem { Text("Shed") }
        }
        .onReceive(signals(.sheet)) { sheet = $0 }
        .onReceive(signals(.note)) { sheet = .note($0) }
        .sheet(item: $sheet) { sheet in
            switch sheet {
            case .seeds: SeedsView()
            case .bulbs: BulbsView()
            case .note: NoteView()
            }
        }
    }
}

struct BedsView: View {
    var body: some View {
        Button("Sow") { emit(.sheet(.seeds)) }
        Button("Note") { emit(.note(.weather("dry"))) }
    }
}

struct ShedView: View {
    var body: some View { Button("Plant") { emit(.sheet(.bulbs)) } }
}

struct SeedsView: View {
    var body: some View { Text("Seeds") }
}

struct BulbsView: View {
    var body: some View { Text("Bulbs") }
}

struct NoteView: View {
    var body: some View { Text("Note") }
}
