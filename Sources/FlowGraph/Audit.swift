/// What a scan found by running the app's code and asking what its heap still holds.
package struct Audit: Hashable, Sendable, Codable {
    /// A fault, worded while the heap was at hand, since the graph has no names for most objects.
    package struct Leak: Hashable, Sendable, Codable {
        package var kind: Kind
        /// Why it is no leak on every visit, if it is not.
        package var limit: Limit?
        package var message: String
        /// The line to change.
        package var source: SourcePosition?
        package var proof: [Step]
        /// As a finding's.
        package var subject: String
        /// The subjects under which a baseline may hold the same fault.
        package var otherSubjects: [String]
        /// The screens and coordinators on a loop; or a child, and then its parent.
        package var nodes: [NodeID]

        package init(
            kind: Kind, limit: Limit?, message: String, source: SourcePosition?, proof: [Step], subject: String,
            otherSubjects: [String], nodes: [NodeID]
        ) {
            (self.kind, self.limit, self.message, self.source, self.proof) = (kind, limit, message, source, proof)
            (self.subject, self.otherSubjects, self.nodes) = (subject, otherSubjects, nodes)
        }
    }

    package enum Kind: String, CaseIterable, Sendable {
        case loop, keptAlive, keptChild, unheldChild, earlyRelease
    }

    package enum Limit: String, CaseIterable, Sendable {
        /// Objects do not pile up.
        case bounded
        /// A pop or a removal opens the loop.
        case broken
        /// Its objects last as long as the app.
        case lasting
    }

    package struct Step: Hashable, Sendable, Codable {
        package var message: String
        package var source: SourcePosition?

        package init(_ message: String, at source: SourcePosition?) { (self.message, self.source) = (message, source) }
    }

    /// A coordinator of which the scan cannot say whether it is released.
    package struct Unjudged: Hashable, Sendable, Codable {
        package var coordinator: NodeID
        package var reason: String
        package var source: SourcePosition?

        package init(coordinator: NodeID, reason: String, source: SourcePosition?) {
            (self.coordinator, self.reason, self.source) = (coordinator, reason, source)
        }
    }

    package var leaks: [Leak]
    package var unjudged: [Unjudged]
    /// The classes in which the search for leaks stopped at a limit. Version 2 of the format may lack it.
    package var unfinished: [Step]?
    /// Modals that the user can leave by a zoom transition's swipe, or through a presentation controller of the app's.
    package var dismissible: [NodeID] = []
    /// The coordinators whose lifetimes or references a correction states. The graph's own facts decide for them.
    package var corrected: [NodeID] = []

    package init(leaks: [Leak], unjudged: [Unjudged]) { (self.leaks, self.unjudged) = (leaks, unjudged) }
}
