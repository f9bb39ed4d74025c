#!/usr/bin/env python3
"""Prints a flow file of about SCREENS screens, the same for the same seed.

usage: make_flow.py SCREENS [SEED]
"""

import random
import sys

SCREENS_EACH = 8
CHILDREN_EACH = 4


def make_flow(screens: int, seed: int = 1) -> str:
    """A tree of coordinators, each with pushes, sheets, moves back and a finish."""
    chance = random.Random(seed)
    flows = [[[] for _ in range(SCREENS_EACH)] for _ in range(max(1, screens // SCREENS_EACH))]
    for number, moves in enumerate(flows):
        for screen in range(1, SCREENS_EACH):
            source = moves[chance.randrange(max(0, screen - 3), screen)]
            name = f"Screen {number}.{screen}"
            if chance.random() >= 0.75:
                source.append(f'Present("{name}", as: .sheet, on: "edit {screen}")')
                moves[screen].append('Dismiss(on: "done")')
                continue
            source.append(f'Push("{name}", on: "open {screen}")')
            if chance.random() < 0.3:
                moves[screen].append('Pop(on: "cancel")')
        if number > 0:
            manner = chance.choice(["push", "sheet"])
            starter = flows[(number - 1) // CHILDREN_EACH][chance.randrange(SCREENS_EACH)]
            starter.append(f'Start("Feature {number}", as: .{manner}, on: "start {number}")')
            moves[-1].append('Finish(on: "complete")')

    lines = ["import FlowDescription", "", 'let generated = Flow("Generated") {']
    for number, moves in enumerate(flows):
        lines.append(f'    Coordinator("Feature {number}") {{')
        for screen, own in enumerate(moves):
            head = f'        Screen("Screen {number}.{screen}")'
            lines += [head + " {", *(" " * 12 + move for move in own), "        }"] if own else [head]
        lines.append("    }")
    return "\n".join(lines + ["}", ""])


def make_chain(screens: int) -> str:
    """Each screen pushes the next."""
    return _one_coordinator([[screen + 1] for screen in range(screens - 1)] + [[]])


def make_web(screens: int, moves: int, seed: int = 1) -> str:
    """Each screen pushes the next, and others at random."""
    chance = random.Random(seed)
    return _one_coordinator([[(screen + 1) % screens, *chance.sample(range(screens), moves - 1)] for screen in range(screens)])


def _one_coordinator(targets: list[list[int]]) -> str:
    lines = ["import FlowDescription", "", 'let generated = Flow("Generated") {', '    Coordinator("App") {']
    for screen, own in enumerate(targets):
        pushes = "; ".join(f'Push("Screen {target}", on: "open {number}")' for number, target in enumerate(own))
        lines.append(f'        Screen("Screen {screen}") {{ {pushes} }}')
    return "\n".join(lines + ["    }", "}", ""])


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or not all(word.isdigit() for word in sys.argv[1:]):
        sys.exit(__doc__)
    sys.stdout.write(make_flow(*map(int, sys.argv[1:])))
