import SwiftUI

@main
struct SampleApp: App {
    var body: some Scene { WindowGroup { NavigationStack { CourseView() } } }
}

struct CourseView: View {
    var body: some View {
        TabView {
            OutlineView()
            DatesView()
            GradesView()
        }
        .tabViewStyle(.page)
        .navigationTitle("Course")
    }
}

struct OutlineView: View {
    var body: some View { List { NavigationLink("Lesson") { LessonView() } } }
}

struct DatesView: View {
    var body: some View { List { NavigationLink("Today") { LessonView() } } }
}

struct GradesView: View {
    var body: some View { List { Text("None yet") } }
}

struct LessonView: View {
    var body: some View { Text("Lesson") }
}
