import SwiftUI

struct Heading: ViewModifier {
    let text: String

    func body(content: Content) -> some View { content.navigationTitle(text) }
}
