"""Data frames in place of files, and results that line up with them."""
import contextlib
import itertools
from collections.abc import Iterable
from typing import Any

from ._core import Error, Memory, Table
from ._values import WHY_MISSING, items, text, texts


def transcriptions(keyword: str, sounds: Any) -> list[bytes]:
    """From one, from its phonemes, or from several of either."""
    parts = [sounds] if isinstance(sounds, str) else list(items(keyword, sounds))
    are_phonemes = all(isinstance(part, str) and " " not in part.strip() for part in parts)
    variants: list[Any] = [parts] if are_phonemes else parts
    return [b" ".join(texts(keyword, [variant] if isinstance(variant, str) else variant)) for variant in variants]


def _has_text(cells: Iterable[Any]) -> bool:
    return any(isinstance(cell, str) for cell in itertools.islice(cells, 100))


def as_table(keyword: str, frame: Any, enough_columns: int | None = None) -> Table:
    """Its index is left out if it has just `enough_columns` of text."""

    def as_text(cell: Any) -> bytes:
        if isinstance(cell, bytes):
            return cell.decode(errors="replace").encode()
        if isinstance(cell, Iterable) and not isinstance(cell, str):
            with contextlib.suppress(Error, TypeError):  # Such a column is of no concern, unless it is chosen.
                return b", ".join(transcriptions(keyword, cell))
        return b"" if cell is None or str(cell) in ("<NA>", "NaT") else text(keyword, str(cell))

    frame = frame.to_pandas() if hasattr(type(frame), "to_pandas") else frame
    # pandas spells a column of dates much faster than each of them.
    columns = [(name, (one.astype(str) if one.dtype.kind == "M" else one).tolist()) for name, one in frame.items()]
    # After set_index, groupby or value_counts, the words are in the index.
    text_columns = sum(_has_text(cells) for _, cells in columns)
    for level, name in reversed(list(enumerate(frame.index.names)) * (text_columns != enough_columns)):
        labels = frame.index.get_level_values(level)
        if _has_text(labels) and name not in frame.columns and (name is not None or text_columns == 0):
            columns.insert(0, (name or "", labels.tolist()))
    if not columns and len(frame) > 0:
        raise Error(f"{keyword} takes a data frame with at least one column")
    headings = [text(keyword, str(heading)) for heading, _ in columns]
    return Table("the data frame", WHY_MISSING, headings, [cells for _, cells in columns], as_text)


def lined_up(result: Any, links: Memory | None, asked: list[Any], keep_index: bool | None) -> Any:
    """`result`, with the labels of the frame or Series that was `asked` about, where those are wanted."""
    labelled = [source for source in asked if hasattr(type(source), "iloc")]
    if keep_index is False or not labelled:
        return result
    from . import _tables

    if len(asked) == 1:
        return _tables.labelled(result, links, labelled[0].index)
    if keep_index or not all(_tables.is_numbered(source.index) for source in labelled):
        raise Error("the result can carry the index of only one column of one Series or data frame; "
                    "ask for one at a time, or give keep_index=False to number its rows from 0")
    return result
