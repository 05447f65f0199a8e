"""Timing of whole processes, and the table that the benchmark prints."""
import csv
import json
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Command = Sequence[object]


def output(command: Command) -> str:
    return subprocess.run([str(part) for part in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def timed(call: Callable[[], Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    result = call()
    return time.perf_counter() - start, result


def seconds(*commands: Command, runs: int = 9, statuses: Sequence[int] = (0,)) -> list[float]:
    """Each command's median wall time. They take turns, so that a busy spell slows all alike."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, taken in zip(commands, times):
            parts = [str(part) for part in command]
            elapsed, status = timed(lambda: subprocess.call(parts, stdout=subprocess.DEVNULL))
            if status not in statuses:
                raise subprocess.CalledProcessError(status, parts)
            taken.append(elapsed)
    return [statistics.median(taken) for taken in times]


def with_memory(command: Command, scratch: Path, keep_output: bool = False) -> tuple[float, float, str]:
    """One run's seconds, peak megabytes and output."""
    report = scratch / "memory.txt"
    parts = [str(part) for part in ("/usr/bin/time", "-f", "%M", "-o", report, *command)]
    destination = subprocess.PIPE if keep_output else subprocess.DEVNULL
    taken, done = timed(lambda: subprocess.run(parts, check=True, stdout=destination, text=True))
    return taken, int(report.read_text()) / 1024, done.stdout


def table(command: Command) -> list[dict[str, str]]:
    return list(csv.DictReader(output([*command, "--format", "tsv"]).splitlines(), delimiter="\t"))


def stage_seconds(program: Path, pattern: str, file: Path) -> dict[str, float]:
    report = output([program, f"--benchmark_filter={pattern}", "--benchmark_repetitions=7", "--benchmark_min_time=0.2",
                     "--benchmark_enable_random_interleaving=true", "--benchmark_format=json", file])
    return {row["run_name"]: row["real_time"] / 1e9
            for row in json.loads(report)["benchmarks"] if row.get("aggregate_name") == "median"}


def show(value: float, unit: str) -> str:
    if unit == "s" and abs(value) < 1:
        value, unit = (value * 1e3, "ms") if abs(value) >= 1e-3 else (value * 1e6, "µs")
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


class Report:
    """Prints Markdown tables, each row as soon as it is measured."""

    def __init__(self) -> None:
        self.missed = 0

    def start(self, heading: str) -> None:
        print(f"\n### {heading}\n")
        print("| job | ours | compared with | ratio | target |\n| --- | --- | --- | --- | --- |", flush=True)

    def row(self, job: str, ours: str, other: str = "", ratio: str = "", target: str = "", met: bool = True) -> None:
        self.missed += not met
        print(f"| {job} | {ours} | {other} | {ratio} | {target}{'' if met else ' **MISSED**'} |", flush=True)

    def gain(self, job: str, ours: float, peer: str, theirs: float, least: float = 0, unit: str = "s") -> None:
        ratio = theirs / max(ours, 1e-9)  # A difference of two times may come out at 0 or less.
        self.row(job, show(ours, unit), f"{peer}: {show(theirs, unit)}",
                 f"{ratio:,.{1 if ratio >= 2 else 2}f}× {'faster' if unit == 's' else 'less'}",
                 f"≥ {least:g}×" if least else "", ratio >= least)

    def cost(self, job: str, ours: float, base: str, theirs: float, most: float = 0, unit: str = "s") -> None:
        ratio = ours / theirs
        self.row(job, show(ours, unit), f"{base}: {show(theirs, unit)}", f"{ratio:.2f}× as much",
                 f"≤ {most:g}×" if most else "", not most or ratio <= most)

    def alone(self, job: str, ours: float, most: float = 0) -> None:
        self.row(job, show(ours, "s"), target=f"< {show(most, 's')}" if most else "", met=not most or ours < most)
