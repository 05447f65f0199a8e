"""What kind of Python value something is, and its plain form."""
import numbers
import os
from collections.abc import Iterable
from typing import Any, TypeAlias

from ._core import Error

Path: TypeAlias = str | os.PathLike[str]
Words: TypeAlias = Path | Iterable[str]
Pairs: TypeAlias = Path | Iterable[Iterable[str]]

WHY_MISSING = '; pandas reads "null" and "nan" as missing unless keep_default_na=False'


# These two ask the class, since a Series shows its labels as attributes.
def is_frame(value: object) -> bool:
    return hasattr(type(value), "columns")


def is_series(value: object) -> bool:
    return hasattr(type(value), "iloc") and not is_frame(value)


def flag(keyword: str, value: Any) -> bool:
    is_numpy_bool = getattr(getattr(value, "dtype", None), "kind", "") == "b" and value.ndim == 0
    if not (value is None or isinstance(value, numbers.Real) or is_numpy_bool) or value != value:
        raise Error(f"{keyword} takes True or False, not {value!r:.60}")
    return bool(value)


def text(keyword: str, value: object) -> bytes:
    if not isinstance(value, str):
        cure = WHY_MISSING * (str(value) in ("nan", "<NA>"))
        raise Error(f"{keyword} takes words as strings, not {value!r:.60}{cure}")
    try:
        return value.encode()
    except UnicodeEncodeError:
        raise Error(f"{keyword} holds {value!r:.60}, which is not valid Unicode") from None


def items(keyword: str, values: object) -> Iterable[Any]:
    # A string would give its letters, and a table its headings.
    if is_frame(values):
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
