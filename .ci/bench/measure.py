"""Times whole processes side by side, and finds their peak memory."""

import glob
import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field


@dataclass
class Run:
    command: list
    # A shell line that runs, untimed, before each run.
    prepare: str = "true"
    # Whether its memory is wanted, which takes one more run.
    is_weighed: bool = True
    seconds: float = field(init=False)
    megabytes: float = field(init=False)


def measure(*runs: Run, rounds: int, count: int = 1, warms_up: bool = True) -> None:
    """Fills in each run's median time. The commands take turns, so that a machine whose speed drifts favours none."""
    if warms_up:
        times(runs, count)
    samples = [times(runs, count) for _ in range(rounds)]
    for position, run in enumerate(runs):
        run.seconds = statistics.median(seconds for sample in samples for seconds in sample[position])
        run.megabytes = peak_megabytes(run) if run.is_weighed else float("nan")


def times(runs: tuple, count: int) -> list:
    """The seconds of `count` runs of each, from one call of hyperfine. A command that fails ends the benchmark."""
    with tempfile.NamedTemporaryFile() as report:
        words = ["hyperfine", "-N", "--style", "none", "--runs", str(count)]
        for run in runs:
            words += ["--prepare", shlex.join(["sh", "-c", run.prepare])]
        words += ["--export-json", report.name] + [shlex.join(map(str, run.command)) for run in runs]
        finished = subprocess.run(words, capture_output=True, text=True)
        if finished.returncode != 0:
            sys.exit(f"{shlex.join(words)}\n{finished.stderr}")
        with open(report.name) as results:
            return [result["times"] for result in json.load(results)["results"]]


def peak_megabytes(run: Run) -> float:
    """The most that a process and its children held together, and no less than the kernel's figure for one."""
    subprocess.run(run.prepare, shell=True, check=True)
    process = subprocess.Popen(run.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        peak = max(peak, resident_bytes(process.pid))
        time.sleep(0.002)
    process.returncode = ended[1]
    return max(peak, ended[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024)) / 1e6


def resident_bytes(process: int) -> int:
    """Of a process and all below it; 0 where there is no /proc."""
    try:
        with open(f"/proc/{process}/statm") as status:
            total = int(status.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        for path in glob.glob(f"/proc/{process}/task/*/children"):
            with open(path) as children:
                total += sum(resident_bytes(int(child)) for child in children.read().split())
        return total
    except (OSError, IndexError):
        return 0
