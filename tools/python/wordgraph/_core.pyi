from collections.abc import Callable
from typing import Any, TypeAlias

_ByName: TypeAlias = dict[str, list[bytes]]
_Report: TypeAlias = Callable[[list[str], str | None, float], None]

class Error(ValueError): ...

class Memory:
    def __buffer__(self, flags: int, /) -> memoryview: ...

class Option:
    name: str
    keyword: str
    value: str
    help: str
    choices: list[str]
    repeatable: bool

class Command:
    name: str
    operands: str
    summary: str
    description: str
    options: list[Option]
    result: str

class Graph:
    size: int
    edge_count: int
    def has(self, word: bytes, /) -> bool: ...
    def edges(self) -> Memory: ...

def commands() -> list[Command]: ...
def list_options() -> list[Option]: ...
def load(values: _ByName, words: _ByName, frequencies: list[float] | None, report: _Report, /) -> Graph: ...
def run(graph: Graph, name: str, operands: list[bytes], values: _ByName, words: _ByName,
        report: _Report, /) -> Any: ...
def solution(begin: bytes, target: bytes, words: list[bytes], /) -> int: ...
