#!/usr/bin/env python3
"""Measures flowmap against its peers and prints each ratio beside its target. Exits 1 where one is missed."""

import argparse
import json
import os
import platform
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import peers
from make_app import make_app
from make_routed_app import make_routed_app
from make_flow import make_chain, make_flow, make_web
from measure import Run, measure

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


class Benchmark:
    """Each public method is one row. They run in a scratch folder."""

    ROWS = ["shop", "peers", "large", "storyboard", "docs", "growth", "shapes", "scan"]

    def __init__(self, options: argparse.Namespace):
        self.flowmap = str(options.flowmap.resolve())
        self.tools = options.tools.resolve()
        self.apps = [app.resolve() for app in options.apps]
        self.rounds = options.rounds
        self.missed = 0

    def shop(self) -> None:
        source = ROOT / "Samples/Flows/Shop.swift"
        ours, dot = self._render(source), self._dot(source)
        start = Run([self.flowmap, "--version"])
        self._measure({"flowmap, the shop to SVG": ours, "dot": dot, "flowmap --version": start}, rounds=12, count=5)
        self._at_most("time against dot", ours.seconds / dot.seconds, 1.5)

    def peers(self) -> None:
        source = ROOT / "Samples/Flows/Shop.swift"
        mermaid = self._text(source, "mermaid")
        Path("shop.d2").write_text(peers.d2(mermaid))
        Path("shop.puml").write_text(peers.plantuml(mermaid))
        tools = self._conda("d2", "plantuml")
        environment = ["env", f"PATH={tools}:{os.environ['PATH']}", f"GRAPHVIZ_DOT={shutil.which('dot')}"]
        ours = self._render(source)
        others = {
            "D2": Run(environment + ["d2", "shop.d2", "d2.svg"]),
            "PlantUML": Run(environment + ["plantuml", "-tsvg", "shop.puml"]),
        }
        self._measure({"flowmap, the shop to SVG": ours, **others}, rounds=9)
        for (name, other), picture in zip(others.items(), ["d2.svg", "shop.svg"]):
            if "Verify Email" not in Path(picture).read_text():
                sys.exit(f"{name} did not draw the shop")
            self._at_least(f"times as fast as {name}", other.seconds / ours.seconds, 15)

    def large(self) -> None:
        source = self._flow(2000)
        ours, dot = self._render(source), self._dot(source)
        self._measure({"flowmap, 2,000 screens in one SVG": ours, "dot": dot}, rounds=9)
        self._at_least("times as fast as dot", dot.seconds / ours.seconds, 3)

    def storyboard(self) -> None:
        app = make_app(Path("hundred"), 100)
        subprocess.run([self.flowmap, "scan", str(app), "--no-cache", "-o", "hundred.json"], check=True)
        plain, sketched = (
            Run([self.flowmap, "render", "hundred.json", "--view", view, "-o", f"{view}.svg"])
            for view in ["map", "storyboard"]
        )
        self._measure({"100 screens, the map": plain, "the storyboard": sketched}, rounds=9, count=3)
        self._at_most("time against the map", sketched.seconds / plain.seconds, 2)

    def docs(self) -> None:
        first = self._docs(2000)
        subprocess.run(first.command + ["--dot-folder", "diagrams"], check=True, capture_output=True)
        again = Run(first.command)
        each = 'for file in diagrams/*; do dot -Tsvg "$file" -o dot.svg || exit; done'
        dots = Run(["sh", "-c", each], is_weighed=False)
        name = f"one dot for each of {len(os.listdir('diagrams'))} diagrams"
        self._measure({"flowmap docs, 2,000 screens": first, "again, with no change": again, name: dots}, rounds=5)
        self._at_least("times as fast as dot", dots.seconds / first.seconds, 5)
        self._at_most("a rerun against the first run", again.seconds / first.seconds, 0.5)
        self._at_most("peak MB", first.megabytes, 300)

    def growth(self) -> None:
        for name, make in [
            ("check", lambda count: Run([self.flowmap, "check", self._flow(count)])),
            ("docs", self._docs),
            ("scan", lambda count: self._scan(make_app(Path(f"App{count}"), count))),
            ("scan with one router", lambda count: self._scan(make_routed_app(Path(f"Routed{count}"), count))),
        ]:
            small, large = make(500), make(5000)
            self._measure({f"flowmap {name}, 500 screens": small, "5,000 screens": large}, rounds=5)
            self._at_most("time, 5,000 against 500", large.seconds / small.seconds, 12)
            self._at_most("memory, 5,000 against 500", large.megabytes / small.megabytes, 12)

    def shapes(self) -> None:
        Path("Nested.swift").write_text(make_chain(5000))
        path = Run([self.flowmap, "path", "Nested.swift", "--to", "Screen 4999"])
        webs = {}
        for screens in (50, 500):
            Path(f"Web{screens}.swift").write_text(make_web(screens, moves=5))
            webs[f"{screens} screens with five moves each"] = self._render(Path(f"Web{screens}.swift"))
        self._measure({"path through 5,000 nested screens": path, **webs}, rounds=3)
        self._at_most("peak MB of path", path.megabytes, 200)
        small, large = webs.values()
        self._at_most("time, 500 against 50", large.seconds / small.seconds, 25)

    def scan(self) -> None:
        if not self.apps:
            return print("  not run: name the folder that holds the large apps in APPS, or any apps in BENCH_APPS")
        host = Path(shutil.which("swiftc")).resolve().parent.parent / "lib/swift/host"
        search = ["-I", host, "-L", host, "-Xlinker", "-rpath", "-Xlinker", host]
        subprocess.run(["swiftc", "-O", HERE / "ParseAll.swift", "-o", "parse-all", *search], check=True)
        scans, renders = zip(*map(self._scan_app, self.apps))
        self._at_most("scan against parsing, at the median", statistics.median(scans), 1.5)
        self._at_most("render against parsing, at the median", statistics.median(renders), 1)

    def _scan_app(self, app: Path) -> tuple[float, float]:
        """Gives the times of a cold scan and of a cold picture against that of parsing."""
        copy = Path(shutil.copytree(app, "app", symlinks=True, ignore=shutil.ignore_patterns(".git")))
        files = list(copy.rglob("*Coordinator.swift")) or list(copy.rglob("*Router.swift")) or list(copy.rglob("*.swift"))
        edited = max((path for path in files if "Test" not in str(path)), key=lambda path: path.stat().st_size)
        cold = self._scan(copy)
        same = Run(cold.command, is_weighed=False)
        edit = shlex.join([sys.executable, str(HERE / "edit.py"), str(edited)])
        changed = Run(cold.command, prepare=edit, is_weighed=False)
        parse = Run(["./parse-all", copy], is_weighed=False)
        render = Run([self.flowmap, "render", copy, "-o", "app.svg"], prepare="rm -rf cache", is_weighed=False)
        runs = {f"flowmap scan, {app.name}": cold, "unchanged": same, "after one edit": changed}
        self._measure({**runs, "flowmap render": render, "parsing every file": parse}, rounds=self.rounds, warms_up=False)
        self._at_most("scan against parsing", cold.seconds / parse.seconds, 4)
        self._at_most("render against parsing", render.seconds / parse.seconds, 3)
        self._at_most("unchanged against cold", same.seconds / cold.seconds, 0.1)
        self._at_most("after one edit against cold", changed.seconds / cold.seconds, 0.5)
        self._at_most("peak MB", cold.megabytes, 700)
        shutil.rmtree(copy)
        return cold.seconds / parse.seconds, render.seconds / parse.seconds

    def _scan(self, app: Path) -> Run:
        return Run([self.flowmap, "scan", app, "--format", "json", "-o", f"{app}.json"], prepare=f"rm -rf cache {app}.json")

    def _flow(self, screens: int) -> Path:
        path = Path(f"Flow{screens}.swift")
        path.write_text(make_flow(screens))
        return path

    def _text(self, source: Path, format: str) -> str:
        command = [self.flowmap, "render", source, "--format", format]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    def _render(self, source: Path) -> Run:
        return Run([self.flowmap, "render", source, "-o", "flowmap.svg"])

    def _dot(self, source: Path) -> Run:
        Path("flow.dot").write_text(self._text(source, "dot"))
        return Run(["dot", "-Tsvg", "flow.dot", "-o", "dot.svg"])

    def _docs(self, screens: int) -> Run:
        folder = f"docs{screens}"
        return Run([self.flowmap, "docs", self._flow(screens), "-o", folder], prepare=f"rm -rf {folder} cache")

    def _conda(self, *programs: str) -> Path:
        """The folder that has the programs, which are installed from conda-forge the first time."""
        if not all((self.tools / "bin" / program).exists() for program in programs):
            installer = next(filter(shutil.which, ["micromamba", "mamba", "conda"]), None)
            if not installer:
                sys.exit(f"{' and '.join(programs)} come from conda-forge: install micromamba, or set BENCH_TOOLS")
            subprocess.run([installer, "create", "-q", "-y", "-p", self.tools, "-c", "conda-forge", *programs], check=True)
        return self.tools / "bin"

    def _measure(self, runs: dict, **settings) -> None:
        measure(*runs.values(), **settings)
        for name, run in runs.items():
            memory = f"{run.megabytes:8.0f} MB" if run.is_weighed else ""
            print(f"  {name:44}{run.seconds * 1000:10.1f} ms{memory}", flush=True)

    def _at_most(self, name: str, value: float, limit: float) -> None:
        self._verdict(name, value, f"at most {limit}", value <= limit)

    def _at_least(self, name: str, value: float, limit: float) -> None:
        self._verdict(name, value, f"at least {limit}", value >= limit)

    def _verdict(self, name: str, value: float, target: str, holds: bool) -> None:
        self.missed += not holds
        print(f"    {name:42}{value:10.2f}    {'holds' if holds else 'MISSED'}: {target}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(Benchmark.ROWS)}; all by default")
    parser.add_argument("--flowmap", type=Path, default=ROOT / ".build/release/flowmap")
    parser.add_argument("--tools", type=Path, default=ROOT / ".build/peers", help="where D2 and PlantUML are kept")
    parser.add_argument("--apps", type=Path, nargs="*", default=[], help="folders of app source for the scan row")
    parser.add_argument("--corpus", type=Path, help="the folder that holds the large apps, which the scan row then takes")
    parser.add_argument("--rounds", type=int, default=3, help="of the scan row")
    options = parser.parse_args()
    if options.corpus:
        large = json.loads((ROOT / ".ci/accuracy/large-apps.json").read_text())
        options.apps += [options.corpus / app["repository"].split("/")[1] for app in large]
    for row in set(options.rows) - set(Benchmark.ROWS):
        parser.error(f"there is no row '{row}'; the rows are {', '.join(Benchmark.ROWS)}")
    for path in [options.flowmap, *options.apps]:
        if not path.exists():
            parser.error(f"{path} does not exist")
    benchmark = Benchmark(options)
    version = subprocess.run(["dot", "-V"], capture_output=True, text=True).stderr.strip()
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}; {version}")
    for row in options.rows or Benchmark.ROWS:
        print(row, flush=True)
        with tempfile.TemporaryDirectory(prefix="flowmap-bench-") as scratch:
            os.chdir(scratch)
            os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
            getattr(benchmark, row)()
            os.chdir(ROOT)
    sys.exit(1 if benchmark.missed else 0)


if __name__ == "__main__":
    main()
