"""A data frame of puzzles that is kept: its index and its own columns come back with their types."""
import datetime
from typing import Any

import pandas

from . import _tables
from ._core import Memory


def flattened(frame: Any) -> pandas.DataFrame:
    """With its index as the first columns, so that it may hold the dates or the ends."""
    frame = frame.to_pandas() if hasattr(type(frame), "to_pandas") else frame
    flat: pandas.DataFrame = frame.dropna(how="all")
    names = [f"index {level}" if name is None else name for level, name in enumerate(frame.index.names)]
    return flat.rename_axis(names).reset_index(drop=_has_no_index(frame), allow_duplicates=True)


def _has_no_index(frame: Any) -> bool:
    return not hasattr(frame, "index") or (frame.index.names == [None] and _tables.is_numbered(frame.index))


def _own_column(cells: Any, result: Any) -> Any:
    """The program leaves added rows empty, but for their dates."""
    if len(cells) < len(result) and cells.dtype.kind in "iub":
        cells = cells.convert_dtypes()
    cells = cells.reindex(result.index)
    filled = result[cells.isna() & result.notna()].astype(object)
    if len(filled) == 0:
        return cells
    days = pandas.to_datetime(filled).dt
    if cells.dtype.kind == "M":
        return cells.fillna(days.tz_localize(cells.dt.tz))
    if isinstance(cells.dtype, pandas.PeriodDtype):
        return cells.fillna(days.to_period(cells.dtype.freq))
    if any(isinstance(cell, datetime.date) for cell in cells):
        return cells.fillna(days.date)
    return (cells if cells.dtype == "string" else cells.astype(object)).fillna(filled)


def _continued(labels: Any, known: int) -> Any:
    """Days and numbers go on into the added rows."""
    if labels.dtype.kind not in "Miu" or not labels[known:].isna().any():
        return labels
    step = pandas.Timedelta(days=1) if labels.dtype.kind == "M" else 1
    last = labels.max()
    return labels.fillna({row: last + step * (row - known + 1) for row in range(known, len(labels))})


def restored(columns: dict[str, tuple[str, Any, Memory]], frame: Any) -> pandas.DataFrame:
    flat, result = flattened(frame), _tables.table(columns)
    own = [at for at, (dtype, _, _) in enumerate(columns.values()) if dtype == "own" and at < flat.shape[1]]
    cells = [_own_column(flat.iloc[:, at], result.iloc[:, at]) if at in own else result.iloc[:, at]
             for at in range(result.shape[1])]
    names = [flat.columns[at] if at in own else name for at, name in enumerate(result.columns)]
    levels = 0 if _has_no_index(frame) else frame.index.nlevels
    result = pandas.concat(cells[levels:], axis="columns").set_axis(names[levels:], axis="columns")
    if levels > 0:
        result = result.set_index([_continued(labels, len(flat)) for labels in cells[:levels]])
        result.index.names = frame.index.names
    return result
