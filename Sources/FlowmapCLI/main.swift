#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

// A closed pipe or a quota then shows as a failed write, which has a message, in place of a sudden end.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
// A parent may have blocked signals, and the limit on Graphviz's time needs one.
var noSignals: sigset_t = sigset_t()
sigemptyset(&noSignals)
sigprocmask(SIG_SETMASK, &noSignals, nil)
exit(Flowmap.run(Array(CommandLine.arguments.dropFirst())).rawValue)
