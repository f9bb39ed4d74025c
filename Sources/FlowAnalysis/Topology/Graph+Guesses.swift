import FlowGraph

extension Graph {
    var hasGuesses: Bool { transitions.contains(where: \.guessed) || deepLinks.contains(where: \.guessed) }

    /// The graph with only the moves and links that are known.
    var withoutGuesses: Graph {
        var graph = self
        graph.transitions.removeAll(where: \.guessed)
        graph.deepLinks.removeAll(where: \.guessed)
        graph.admitLostEntries(of: enteredCoordinators)
        return graph
    }

    /// With no entry left, the first screen would pass for it.
    mutating func admitLostEntries(of entered: Set<NodeID>) {
        let lost = entered.subtracting(enteredCoordinators).intersection(screens.map(\.coordinator))
        for index in coordinators.indices where lost.contains(coordinators[index].id) {
            coordinators[index].hasUnknownEntry = true
        }
    }
}

extension String {
    /// The words for a fact, with the mark that every output gives a guess.
    package func marked(asGuess isGuess: Bool) -> String { isGuess ? "\(self) (guessed)" : self }
}
