"""What a user sees of a scan, as lines that can be set against another scan's."""

from __future__ import annotations

import json
import runpy
import sys
from enum import Enum
from pathlib import Path

from scans import Scan

ACCURACY: Path = Path(__file__).resolve().parents[1] / "accuracy"
sys.path.append(str(ACCURACY))
# The scorer's own reading of a graph, so that a move here is a move in the scores.
SCORER = runpy.run_path(str(ACCURACY / "score-map"))


class Aspect(Enum):
    SCREEN = "screen"
    MOVE = "move"
    # To a tab, a column, an embedded screen or the same screen. The scorer counts these only where labelled.
    SIDE_MOVE = "side move"
    TEXT = "text"
    TITLE = "title"
    LINK = "link"
    FINDING = "finding"


NO_LABELS: dict[str, list[str]] = {"ignore": [], "screens": []}


def facts_of(scan: Scan, app: Path) -> dict[Aspect, set[str]]:
    graph = json.loads(scan.graph)
    found = SCORER["read_map"](graph, NO_LABELS)

    def moves(pairs: set[tuple[str, str]]) -> set[str]:
        return {f"{' > '.join(pair)} ({', '.join(sorted(found.kinds[pair]))})" for pair in pairs}

    return {
        Aspect.SCREEN: found.screens,
        Aspect.MOVE: moves(found.moves),
        Aspect.SIDE_MOVE: moves(found.allowed - found.moves),
        Aspect.TEXT: {
            f"{' > '.join(pair)} {quoted(text)}" for pair, texts in found.controls.items() for text in texts if text
        },
        Aspect.TITLE: {
            f"{SCORER['type_name'](screen, NO_LABELS)} {quoted(screen['title'])}"
            for screen in graph.get("screens", [])
            if screen.get("title")
        },
        Aspect.LINK: {
            f"{pattern} > {target}" for pattern, targets in found.links for target in targets or {"no screen"}
        },
        Aspect.FINDING: {
            f"{finding['rule']} {place(finding['file'], finding['line'], app)}: {finding['message']}"
            for finding in json.loads(scan.findings)["findings"]
        },
    }


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def place(file: str | None, line: int | None, app: Path) -> str:
    return f"{file.removeprefix(f'{app}/')}:{line}" if file else "with no place"
