/// Who set code off, and on whose behalf it runs. Each object, closure and write keeps those of its making.
struct Circumstances {
    var cause: Cause
    var actor: Actor
    /// The URL that the code has tested for on the way here.
    var link: LinkPattern?
    /// The code has run before with real arguments, so what cannot be followed now is no gap.
    var isRerun: Bool
    /// The path of the `NavigationStack` that the views which are being made are in.
    var path: Slot?
    /// SwiftUI is asking a view for its body.
    var isRendering: Bool = false
    /// What is made now belongs to the whole app.
    var isShared: Bool = false

    /// Every object, closure and write keeps a context, and most have the same circumstances as their neighbours.
    final class Shared {
        var circumstances: Circumstances

        init(_ circumstances: Circumstances) { self.circumstances = circumstances }
    }

    init(cause: Cause = Cause(.entry), actor: Actor = .app, link: LinkPattern? = nil, isRerun: Bool = false) {
        (self.cause, self.actor, self.link, self.isRerun) = (cause, actor, link, isRerun)
    }

    /// What a machine has carried along. Only this host gives it anything.
    @inline(__always)
    init(hostPart: AnyObject?) {
        self = hostPart.map { unsafeDowncast($0, to: Shared.self).circumstances } ?? Circumstances()
    }
}

extension Context {
    var circumstances: Circumstances {
        @inline(__always) _read {
            if let hostPart {
                yield unsafeDowncast(hostPart, to: Circumstances.Shared.self).circumstances
            } else {
                yield Circumstances()
            }
        }
        _modify {
            var shared =
                hostPart.map { unsafeDowncast($0, to: Circumstances.Shared.self) }
                ?? Circumstances.Shared(Circumstances())
            hostPart = nil
            if !isKnownUniquelyReferenced(&shared) { shared = Circumstances.Shared(shared.circumstances) }
            hostPart = shared
            yield &shared.circumstances
        }
    }

    subscript<Part>(dynamicMember path: WritableKeyPath<Circumstances, Part>) -> Part {
        @inline(__always) get { circumstances[keyPath: path] }
        @inline(__always) set { circumstances[keyPath: path] = newValue }
    }
}

extension Tagged {
    /// Those of its making: the link that was parsed into it, and the control that it was chosen for.
    var circumstances: Circumstances { Circumstances(hostPart: hostPart) }
}

/// On whose behalf code runs. View models and other helpers act for whoever called them.
enum Actor: Equatable {
    /// The launch, or an agent.
    case app
    case screen(Instance)

    var screen: Instance? { if case .screen(let screen) = self { screen } else { nil } }
}
