"""Lists what changes between two builds of Flowmap, for each app in a folder. It exits with 1 if a scan failed."""

import argparse
import json
import os
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from facts import ACCURACY, Aspect, facts_of
from scans import Build, Scan, ScanError

# A time is listed once it moves by both of these; less is noise.
NOTABLE_RATIO: float = 1.2
NOTABLE_SECONDS: float = 0.3


@dataclass
class Totals:
    """Counts and times are of the apps that both builds scanned."""

    apps: int = 0
    changed: int = 0
    failed: list[str] = field(default_factory=list)
    before: Counter[Aspect] = field(default_factory=Counter)
    lost: Counter[Aspect] = field(default_factory=Counter)
    gained: Counter[Aspect] = field(default_factory=Counter)
    old_scans: list[Scan] = field(default_factory=list)
    new_scans: list[Scan] = field(default_factory=list)

    def lines(self) -> list[str]:
        lines = [f"Totals: {self.changed} of {self.apps} apps changed, times apart"]
        for aspect in Aspect:
            before, lost, gained = self.before[aspect], self.lost[aspect], self.gained[aspect]
            lines.append(f"  {aspect.value}s: {before} -> {before - lost + gained} (-{lost} +{gained})")
        lines.append(f"  {time_line(self.old_scans, self.new_scans)}")
        return lines + ([f"  failed, and so not counted: {', '.join(self.failed)}"] if self.failed else [])


def time_line(old: list[Scan], new: list[Scan]) -> str:
    before, after = (sum(scan.processor_seconds for scan in scans) for scans in (old, new))
    clock_before, clock_after = (sum(scan.seconds for scan in scans) for scans in (old, new))
    ratio = f" ({after / before:.2f}x)" if before else ""
    return f"time: {before:.1f} -> {after:.1f} CPU s{ratio}, {clock_before:.1f} -> {clock_after:.1f} s on the clock"


def time_changed(old: Scan, new: Scan) -> bool:
    less, more = sorted([old.processor_seconds, new.processor_seconds])
    return more >= less * NOTABLE_RATIO and more - less >= NOTABLE_SECONDS


def scanned_folder(app: Path) -> Path:
    """The app's folder, or the part of it that its labels are about."""
    for labels in sorted(ACCURACY.glob("*/**/*.json"), key=lambda path: (path.parent.name != "maps", path)):
        if labels.stem == app.name:
            root: str = json.loads(labels.read_bytes())["root"]
            return (app / root).resolve()
    return app.resolve()


def changes(app: Path, old: Build, new: Build, totals: Totals) -> list[str]:
    folder = scanned_folder(app)
    totals.apps += 1
    scans, failures = [], []
    for side, build in (("old", old), ("new", new)):
        try:
            scans.append(build.scan(folder))
        except ScanError as error:
            failures.append(f"! {side} build: {error}")
    if failures:
        totals.changed += 1
        totals.failed.append(app.name)
        return failures

    old_scan, new_scan = scans
    totals.old_scans.append(old_scan)
    totals.new_scans.append(new_scan)
    before, after = facts_of(old_scan, folder), facts_of(new_scan, folder)
    lines = []
    for aspect in Aspect:
        lost, gained = before[aspect] - after[aspect], after[aspect] - before[aspect]
        totals.before[aspect] += len(before[aspect])
        totals.lost[aspect] += len(lost)
        totals.gained[aspect] += len(gained)
        lines += [f"{'-' if fact in lost else '+'} {aspect.value} {fact}" for fact in sorted(lost | gained)]
    totals.changed += bool(lines)
    return lines + ([time_line([old_scan], [new_scan])] if time_changed(old_scan, new_scan) else [])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path, help="the binary to compare with")
    parser.add_argument("new", type=Path, help="the binary to judge")
    parser.add_argument("apps", type=Path, help="a folder with one folder for each app")
    parser.add_argument("names", nargs="*", help="only these apps")
    parser.add_argument("--results", type=Path, default=Path(".build/compare"), help="where results are kept")
    parser.add_argument("--timeout", type=float, default=300, help="the seconds that one command may take")
    args = parser.parse_args()

    for binary in (args.old, args.new):
        if not (binary.is_file() and os.access(binary, os.X_OK)):
            parser.error(f"{binary} is not a program")
    apps = [args.apps / name for name in args.names]
    for folder in (args.apps, *apps):
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    apps = apps or sorted(app for app in args.apps.iterdir() if app.is_dir() and not app.name.startswith("."))
    if not apps:
        parser.error(f"{args.apps} holds no folders")

    totals = Totals()
    with tempfile.TemporaryDirectory() as scratch:
        old, new = (Build(binary, args.results, Path(scratch), args.timeout) for binary in (args.old, args.new))
        for app in apps:
            lines = changes(app, old, new, totals)
            print(f"{app.name}:" if lines else f"{app.name}: the same", *lines, sep="\n  ", flush=True)
    print("", *totals.lines(), sep="\n")
    return 1 if totals.failed else 0


if __name__ == "__main__":
    sys.exit(main())
