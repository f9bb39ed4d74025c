import Foundation

/// What this build of Flowmap calls itself.
package enum Release {
    package static let version: String = "0.2.0"

    /// Tells two builds of one version apart, which may give different results; `nil` where the program is not found.
    package static let build: String? = Bundle.main.executablePath.flatMap { FileSystem.status(of: $0) }.map {
        "\(version) \($0.size) \($0.modified)"
    }
}
