import SwiftUI

struct DetailView: View {
    var body: some View {
        List { Text("Row") }.navigationTitle(String(localized: "Heading", bundle: .module))
    }
}
