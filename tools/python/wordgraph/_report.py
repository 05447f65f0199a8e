"""Notices as warnings, and progress in a terminal or a notebook."""
import os
import sys
import warnings
from types import FrameType
from typing import TextIO


class Notice(UserWarning):
    """Something was guessed or skipped, or an answer may not be what was meant."""


def _callers_level() -> int:
    """The stack level of the first frame outside this package."""
    frame: FrameType | None = sys._getframe(1)
    level = 1
    while frame is not None and os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__):
        frame, level = frame.f_back, level + 1
    return level


def _screen() -> TextIO | None:
    # A notebook paints standard error red.
    if type(sys.stdout).__module__.startswith("ipykernel"):
        return sys.stdout
    return sys.stderr if sys.stderr is not None and sys.stderr.isatty() else None


class Report:
    """Hears from one call."""

    def __init__(self, quiet: bool) -> None:
        self.quiet = quiet
        self.width = 0

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.erase()

    def __call__(self, notices: list[str], label: str | None, done: float) -> None:
        for notice in notices:
            self.notice(notice)
        if label is not None and not self.quiet:
            self._draw(f"{label} [{'#' * round(24 * done):<24}] {done:.0%}" if 0 < done < 1 else f"{label}...")

    def notice(self, message: str) -> None:
        if not self.quiet:
            self.erase()
            warnings.warn(message, Notice, stacklevel=_callers_level())

    def erase(self) -> None:
        if self.width:
            self._draw("")

    def _draw(self, line: str) -> None:
        screen = _screen()
        if screen is not None:
            print(f"\r{line:<{self.width}}", end="" if line else "\r", file=screen, flush=True)
            self.width = len(line)
