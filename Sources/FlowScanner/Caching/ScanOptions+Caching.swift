import FlowSupport

extension ScanOptions {
    /// Every option but those that cannot change a result, so a new one is in the key without being named here.
    var cacheKey: [String] {
        var deciding = self
        (deciding.cacheDirectory, deciding.workingFolder, deciding.threads, deciding.progress) = (nil, nil, nil, nil)
        // A reading that goes further also serves those who need less.
        deciding.extent = .leaks
        // A dictionary has another order in each run.
        deciding.helpers = [:]
        return [String(reflecting: deciding)] + helpers.map { "\($0.key) \($0.value)" }.sorted()
    }

    /// The folder whose cache files a scan of `directory` uses.
    func cachePlace(of directory: String) -> String {
        let folder = workingFolder ?? directory
        return FileSystem.resolved(folder) ?? folder
    }
}
