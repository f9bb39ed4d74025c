/// What this build of Flowmap calls itself.
package enum Release {
    package static let version: String = "0.1.0"
}
