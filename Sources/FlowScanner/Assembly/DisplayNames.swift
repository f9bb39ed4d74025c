/// Names for a picture: a type's name less its usual suffix, wherever that leaves it distinct.
enum DisplayNames {
    private static let suffixes: [String] = [
        "ScreenCoordinator", "FlowCoordinator", "FlowController", "Coordinator", "TableViewController",
        "ViewController",
        "Controller", "Flow", "Router", "Screen", "View", "VC",
    ]
    private static let systemNames: [String: String] = [
        "UITabBarController": "Tabs", "TabView": "Tabs", "UIAlertController": "Alert",
        "UIActivityViewController": "Share",
        "SFSafariViewController": "Safari", "UIImagePickerController": "ImagePicker", "UIPageViewController": "Pages",
        "MFMailComposeViewController": "Mail",
    ]

    /// `types` must be distinct, and so are the names.
    static func of(_ types: [String]) -> [String] {
        let choices = types.map { type in
            // A label has its place in brackets.
            let (name, place) = (String(type.prefix { $0 != " " }), String(type.drop { $0 != " " }))
            let simple = name.afterLastDot
            let shortened = suffixes.filter { simple.hasSuffix($0) && simple.count > $0.count }.map {
                String(simple.dropLast($0.count))
            }
            return ((systemNames[simple].map { [$0] } ?? []) + shortened + [simple, name]).map { $0 + place }
        }
        var levels = types.map { _ in 0 }
        while true {
            let names = zip(choices, levels).map { $0[$1] }
            let uses = Dictionary(names.map { ($0, 1) }, uniquingKeysWith: +)
            let clashing: [Int] = names.indices.filter { uses[names[$0]] != 1 && levels[$0] + 1 < choices[$0].count }
            guard !clashing.isEmpty else { return names }
            for position in clashing { levels[position] += 1 }
        }
    }
}
