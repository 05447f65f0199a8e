"""Typed columns as data frames. This is imported on first use, so that a server that asks for dicts needs no pandas."""
from typing import Any

import numpy
import pandas
from pandas.arrays import BooleanArray, FloatingArray, IntegerArray, StringArray

from ._core import Memory


def _column(dtype: str, values: Any, missing: Memory) -> Any:
    mask = numpy.frombuffer(missing, bool)
    if dtype == "Int64":
        return IntegerArray(numpy.frombuffer(values, numpy.int64), mask)
    if dtype == "Float64":
        return FloatingArray(numpy.frombuffer(values, numpy.float64), mask)
    if dtype == "boolean":
        return BooleanArray(numpy.frombuffer(values, numpy.int64).astype(bool), mask)
    objects: Any = numpy.fromiter(values, object, len(values))
    objects[mask] = pandas.NA
    return StringArray(objects) if dtype in ("string", "own") else pandas.Series(objects, dtype=object)


def table(columns: dict[str, tuple[str, Any, Memory]]) -> pandas.DataFrame:
    return pandas.DataFrame({name: _column(*column) for name, column in columns.items()}, copy=False)


def matrix(begins: list[str], targets: list[str], cells: Memory) -> pandas.DataFrame:
    steps = numpy.frombuffer(cells, numpy.int32).reshape(len(begins), len(targets)).T.copy()
    frame = pandas.DataFrame(
        {at: IntegerArray(column, column < 0) for at, column in enumerate(steps)},
        index=pandas.Index(begins, dtype="string", name="begin"),
        copy=False,
    )
    frame.columns = pandas.Index(targets, dtype="string", name="target")  # They may repeat, so they are no keys.
    return frame


def edges(ends: Memory) -> list[list[int]]:
    pairs: list[list[int]] = numpy.frombuffer(ends, numpy.uint32).reshape(-1, 2).tolist()
    return pairs


def is_numbered(index: Any) -> bool:
    return bool(index.equals(pandas.RangeIndex(len(index))))


def labelled(result: pandas.DataFrame, links: Memory | None, index: Any) -> pandas.DataFrame:
    """Each row under the label of the word that it answers."""
    if links is not None:
        asked, rows = numpy.frombuffer(links, numpy.uintp).astype(numpy.intp).reshape(-1, 2).T
        result, index = result.take(rows), index.take(asked)
    result.index = index
    return result
