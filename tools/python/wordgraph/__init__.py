"""Word-ladder graphs: load a dictionary once, and ask it any number of questions.

>>> import wordgraph
>>> wordgraph.Graph().ladder("cold", "warm")["steps"]
4
"""
from collections.abc import Iterable as _Iterable
from importlib.metadata import version as _version

from . import _core, _values
from ._core import Error
from ._files import Page, Picture
from ._graph import Graph
from ._report import Notice

__all__ = ["Error", "Graph", "Notice", "Page", "Picture", "solution"]
__version__ = _version("wordgraph")


def solution(begin: str, target: str, words: _Iterable[str]) -> int:
    """The classic problem: the steps from begin to target, or 0 when there is no ladder.

    Words are compared after NFC, and never folded or skipped. They may be a file's lines.
    """
    return _core.solution(
        _values.text("begin", begin),
        _values.text("target", target),
        [word.rstrip(b"\r\n") for word in _values.texts("words", words)],
    )
