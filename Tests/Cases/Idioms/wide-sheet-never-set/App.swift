import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { HomeView() } }
}

enum Folder {
    case inbox, drafts, sent, trash, spam, archive, starred, labels, outbox
}

struct HomeView: View {
    var body: some View {
        Text("Mail").sheet(isPresented: .constant(true)) { page(for: Remote.folder()).presentationDetents([.medium]) }
    }

    @ViewBuilder func page(for folder: Folder) -> some View {
        switch folder {
        case .inbox: InboxView()
        case .drafts: DraftsView()
        case .sent: SentView()
        case .trash: TrashView()
        case .spam: SpamView()
        case .archive: ArchiveView()
        case .starred: StarredView()
        case .labels: LabelsView()
        case .outbox: OutboxView()
        }
    }
}

struct InboxView: View {
    var body: some View { Text("Inbox") }
}

struct DraftsView: View {
    var body: some View { Text("Drafts") }
}

struct SentView: View {
    var body: some View { Text("Sent") }
}

struct TrashView: View {
    var body: some View { Text("Trash") }
}

struct SpamView: View {
    var body: some View { Text("Spam") }
}

struct ArchiveView: View {
    var body: some View { Text("Archive") }
}

struct StarredView: View {
    var body: some View { Text("Starred") }
}

struct LabelsView: View {
    var body: some View { Text("Labels") }
}

struct OutboxView: View {
    var body: some View { Text("Outbox") }
}
