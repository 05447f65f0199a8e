"""Turns a keyword's value into those that its option takes. What they may be is checked in C++."""
import datetime
import itertools
import math
import numbers
import os
from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any

from ._core import Counts, Error, Table, Type
from ._frames import as_table
from ._values import flag, is_frame, is_path, items, path, text, texts


def _real(number: Any) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf


def _number(keyword: str, value: object) -> int | float | bytes:
    if isinstance(value, str):
        return text(keyword, value)
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise Error(f"{keyword} does not take {value!r:.60}")
    return int(value) if isinstance(value, numbers.Integral) and 0 <= int(value) < 2**64 else _real(value)


def _name(keyword: str, value: object) -> bytes:
    """A number passes for its digits, as in title=2027, and a date for its text."""
    if not isinstance(value, datetime.date):
        _number(keyword, value)
    return text(keyword, str(value))


def _several(keyword: str, value: object) -> Iterable[Any]:
    return items(keyword, value) if isinstance(value, Iterable) and not isinstance(value, str | bytes) else [value]


def _two_numbers(keyword: str, value: Any) -> list[Any]:
    is_range = hasattr(type(value), "step") and isinstance(value, Iterable)
    if isinstance(value, Set | Mapping) or (is_range and value.step != 1):
        raise Error(f"{keyword} takes two numbers in order, as a tuple, not {value!r:.60}; a range has no gaps")
    return [_number(keyword, end) for end in ([*value[:1], *value[-1:]] if is_range else _several(keyword, value))]


def _is_input(value: object) -> bool:
    return isinstance(value, os.PathLike) or is_frame(value)


def _input(keyword: str, value: Any, enough_columns: int | None = None) -> bytes | Table:
    return as_table(keyword, value, enough_columns) if is_frame(value) else path(keyword, value)


def _words(keyword: str, value: Any) -> list[Any]:
    if is_path(value) or is_frame(value):
        return [_input(keyword, value)]
    given = list(items(keyword, value))
    if given and all(map(_is_input, given)):
        return [_input(keyword, item) for item in given]
    return [texts(keyword, given)]


def _pair(keyword: str, row: Any) -> list[Any]:
    pair = (row.get("begin"), row.get("target")) if isinstance(row, Mapping) else row
    ends = texts(keyword, pair) if isinstance(pair, Iterable) and not isinstance(pair, str) else []
    if len(ends) != 2:
        raise Error(f'{keyword} takes a file\'s path, or pairs such as ("cold", "warm"), not {row!r:.60}')
    return ends


def _pairs(keyword: str, value: Any) -> list[Any]:
    found: list[Any] = []
    rows = [value] if is_path(value) or is_frame(value) else items(keyword, value)
    if keyword == "clues" and isinstance(value, Mapping):
        rows = list(value.items())
    for are_inputs, run in itertools.groupby(rows, lambda row: row is value or _is_input(row)):
        if are_inputs:
            found += [_input(keyword, item, 2) for item in run]
        else:
            ends = [end for row in run for end in _pair(keyword, row)]
            headings = [b"word", b"clue"] if keyword == "clues" else [b"begin", b"target"]
            found.append(Table("the pairs", "", headings, [ends[0::2], ends[1::2]], bytes))
    return found


def _counts(keyword: str, counts: Any) -> list[Any]:
    if is_path(counts) or is_frame(counts):
        return [_input(keyword, counts)]
    if not hasattr(type(counts), "items"):
        raise Error(f"{keyword} takes a file or a data frame, or a dict or Series of numbers by word")
    entries = [(word, count) for word, count in counts.items() if count is not None and str(count) != "<NA>"]
    for word, count in entries:
        if not isinstance(count, numbers.Real) or abs(_real(count)) > 1e300:
            raise Error(f"the frequency of {word!r:.60} must be a number, not {count!r:.60}")
    entries = [(word, count) for word, count in entries if not math.isnan(count)]
    return [Counts([text(keyword, word) for word, _ in entries], [float(count) for _, count in entries])]


CONVERTERS: dict[Type, Callable[[str, Any], list[Any]]] = {
    Type.FLAG: lambda keyword, value: [flag(keyword, value)],
    **dict.fromkeys((Type.WHOLE, Type.REAL, Type.COLUMN), lambda keyword, value: [_number(keyword, value)]),
    **dict.fromkeys((Type.RANGE, Type.SIZE), _two_numbers),
    **dict.fromkeys((Type.TEXT, Type.CHOICE), lambda keyword, value: [_name(keyword, value)]),
    Type.LIST: lambda keyword, value: [_name(keyword, name) for name in _several(keyword, value)],
    Type.WORDS: lambda keyword, value: texts(keyword, _several(keyword, value)),
    **dict.fromkeys((Type.OUTPUT_FILE, Type.CASE_FILE), lambda keyword, value: [path(keyword, value)]),
    **dict.fromkeys((Type.LIST_FILE, Type.WORD_FILE), _words),
    Type.COUNT_FILE: _counts,
    Type.PAIR_FILE: _pairs,
}
