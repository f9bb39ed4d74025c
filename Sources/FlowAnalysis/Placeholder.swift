// Keeps the target valid until it has sources.
