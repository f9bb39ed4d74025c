import FlowDescription
import FlowGraph

extension Finding {
    init(_ rule: String, _ message: String, at place: Place, severity: Severity = .error) {
        self.init(rule: rule, severity: severity, message: message, source: SourcePosition(place))
    }
}

extension SourcePosition {
    init(_ place: Place) { self.init(file: place.file, line: place.line, column: place.column) }
}
