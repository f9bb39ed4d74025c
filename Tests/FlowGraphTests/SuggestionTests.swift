import FlowSupport
import Testing

struct SuggestionTests {
    @Test(arguments: [
        ("Prodcut", "Product"), ("product", "Product"), ("Signin", "Sign In"), ("Crt", "Cart"), ("Settings", nil),
    ])
    func onlyANearWordIsSuggested(typed: String, expected: String?) {
        #expect(Suggestion.closest(to: typed, among: ["Products", "Product", "Sign In", "Cart"]) == expected)
    }
}
