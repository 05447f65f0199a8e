"""Turns Python's values into the settings of a command."""
import math
import numbers
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from ._core import Error, Option

Path: TypeAlias = str | os.PathLike[str]
Words: TypeAlias = Path | Iterable[str]
Pairs: TypeAlias = Path | Iterable[Iterable[str]]

_PAIR_HEADINGS = (("begin", "target"), ("source", "target"), ("start", "end"), ("from", "to"))


def text(keyword: str, value: object) -> bytes:
    if not isinstance(value, str):
        cure = '; pandas reads "null" and "nan" as missing unless keep_default_na=False' * (
            str(value) in ("nan", "<NA>")
        )
        raise Error(f"{keyword} takes words as strings, not {value!r:.60}{cure}")
    try:
        return value.encode()
    except UnicodeEncodeError:
        raise Error(f"{keyword} holds {value!r:.60}, which is not valid Unicode") from None


def items(keyword: str, values: object) -> Iterable[Any]:
    # A string would give its letters, and a table its headings.
    if hasattr(values, "columns"):
        raise Error(f'{keyword} takes one column of a table, such as table["word"]')
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise Error(f"{keyword} takes an iterable, not {values!r:.60}")
    # A set's order differs from run to run.
    return sorted(values, key=str) if isinstance(values, set | frozenset) else values


def texts(keyword: str, values: object) -> list[bytes]:
    return [text(keyword, value) for value in items(keyword, values)]


def is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def path(keyword: str, value: Path) -> bytes:
    try:
        name = os.fsencode(os.path.expanduser(value))
    except (TypeError, ValueError):
        name = b""
    if not name or b"\0" in name:
        raise Error(f"{keyword} takes a file's name, not {value!r:.60}")
    return name


def _rows_of(keyword: str, table: Any) -> Iterable[Any]:
    table = table.to_pandas() if hasattr(table, "to_pandas") else table
    columns = {str(column).strip().lower(): column for column in table.columns}
    for headings in _PAIR_HEADINGS:
        if set(headings) <= set(columns):
            return zip(*(table[columns[heading]] for heading in headings))
    if len(table.columns) != 2:
        raise Error(f"{keyword} takes a table of two columns, or one with the columns begin and target")
    return zip(table.iloc[:, 0], table.iloc[:, 1])


def pairs(keyword: str, rows: Any) -> list[bytes]:
    """Their words in turn."""
    words = []
    for row in _rows_of(keyword, rows) if hasattr(rows, "columns") else items(keyword, rows):
        if hasattr(row, "columns"):
            words += pairs(keyword, row)
            continue
        pair = (row.get("begin"), row.get("target")) if isinstance(row, Mapping) else row
        ends = texts(keyword, pair) if isinstance(pair, Iterable) and not isinstance(pair, str) else []
        if len(ends) != 2:
            raise Error(f'{keyword} takes a file\'s path, or pairs such as ("cold", "warm"), not {row!r:.60}')
        words += ends
    return words


def _plain(keyword: str, value: object) -> bytes:
    if isinstance(value, bool) or not isinstance(value, str | numbers.Real):
        raise Error(f"{keyword} does not take {value!r:.60}")
    return text(keyword, str(value))


class Settings:
    """By the options' names: their values, and the words that stand in for their files."""

    def __init__(self) -> None:
        self.values: dict[str, list[bytes]] = {}
        self.words: dict[str, list[bytes]] = {}

    def add(self, option: Option, value: Any) -> None:
        name, keyword, kind = option.name, option.keyword, option.value
        if kind == "":
            if not isinstance(value, numbers.Real) and type(value).__name__ not in ("bool", "bool_"):
                raise Error(f"{keyword} takes True or False, not {value!r:.60}")
            if value:
                self.values[name] = [b""]
        elif kind == "FILE":
            self.add_source(name, keyword, value)
        elif option.repeatable:
            self.values[name] = [text(keyword, value)] if isinstance(value, str) else texts(keyword, value)
        elif isinstance(value, str | bytes) or not isinstance(value, Iterable):
            self.values[name] = [_plain(keyword, value)]
        elif kind in ("LIST", "N[-M]", "WxH"):
            parts = [*value[:1], *value[-1:]] if isinstance(value, range) and value.step == 1 else items(keyword, value)
            joint = {"LIST": b",", "N[-M]": b"-", "WxH": b"x"}[kind]
            self.values[name] = [joint.join(_plain(keyword, part) for part in parts)]
        else:
            raise Error(f"{keyword} takes one value, not {value!r:.60}")

    def add_source(self, name: str, keyword: str, value: Any) -> None:
        if is_path(value):
            self.values[name] = [path(keyword, value)]
            return
        given = value if hasattr(value, "columns") else list(items(keyword, value))
        if isinstance(given, list) and given and all(isinstance(item, os.PathLike) for item in given):
            self.values[name] = [path(keyword, item) for item in given]
        else:
            self.words[name] = (pairs if name in ("pairs", "not-in") else texts)(keyword, given)

    def add_counts(self, counts: Any) -> list[float]:
        """From a dict or a Series of frequencies by word. Returns the frequencies."""
        if not hasattr(counts, "items") or hasattr(counts, "columns"):
            raise Error("frequencies takes a file, or a dict or Series of numbers by word")
        entries = [(word, count) for word, count in counts.items() if count is not None and str(count) != "<NA>"]
        for word, count in entries:
            if not issubclass(type(count), numbers.Real) or abs(count) > 1e300:
                raise Error(f"the frequency of {word!r:.60} must be a number, not {count!r:.60}")
        entries = [(word, count) for word, count in entries if not math.isnan(count)]
        self.words["frequencies"] = [text("frequencies", word) for word, _ in entries]
        return [float(count) for _, count in entries]
