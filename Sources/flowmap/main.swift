import Foundation

// A closed pipe or a quota then shows as a failed write, which has a message, in place of a sudden end.
signal(SIGPIPE, SIG_IGN)
signal(SIGXFSZ, SIG_IGN)
// A parent may have blocked signals, and the limit on Graphviz's time needs one.
var noSignals = sigset_t()
sigemptyset(&noSignals)
sigprocmask(SIG_SETMASK, &noSignals, nil)
// A pipe to a child would take the number of a standard stream that is closed. Writing to this stand-in still fails.
for stream in STDIN_FILENO...STDERR_FILENO where fcntl(stream, F_GETFD) < 0 { _ = open("/dev/null", O_RDONLY) }
exit(Flowmap.run(Array(CommandLine.arguments.dropFirst())).rawValue)
