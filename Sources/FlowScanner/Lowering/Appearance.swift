/// Code that only lays a view out or styles it. It is much of a UIKit screen and never navigates, so facts leave it out.
enum Appearance {
    private static let properties: Set<String> = [
        "translatesAutoresizingMaskIntoConstraints", "font", "textColor", "backgroundColor", "tintColor",
        "textAlignment",
        "numberOfLines", "attributedText", "contentMode", "cornerRadius", "borderColor", "borderWidth", "clipsToBounds",
        "masksToBounds", "alpha", "isHidden", "isEnabled", "axis", "spacing", "alignment", "distribution",
        "placeholder",
        "accessibilityIdentifier", "accessibilityLabel", "lineBreakMode", "shadowColor", "shadowOffset",
        "shadowOpacity",
        "shadowRadius", "text", "frame",
    ]
    private static let methods: Set<String> = [
        "constraint", "makeConstraints", "remakeConstraints", "setContentHuggingPriority",
        "setContentCompressionResistancePriority", "setTitleColor", "setImage", "setBackgroundImage",
    ]

    /// An object's own property of such a name may be a route, so only another's counts.
    static func isSet(by target: Expression) -> Bool {
        guard case .member(let base?, let name) = target else { return false }
        return properties.contains(name) && base.lastName != "self"
    }

    static func isChanged(by callee: Expression) -> Bool {
        guard case .member(let base?, let name) = callee else { return false }
        return methods.contains(name) || base.lastName == "NSLayoutConstraint"
    }
}
