"""The shapes in which Python programs hold word lists."""
import os
from collections.abc import Iterator, Mapping
from typing import Any

from ._core import Error
from ._frames import transcriptions
from ._values import flag, is_frame, is_path, is_series, items, text


def _pronounced(entry: Any) -> Iterator[Any]:
    """A dictionary's lines for a word with its phonemes, or with several pronunciations."""
    if isinstance(entry, tuple | list) and len(entry) == 2:
        yield from ((text("words", entry[0]) + b"\t" + one).decode() for one in transcriptions("words", entry[1]))
    else:
        yield entry


def _is_by_word(words: Any) -> bool:
    """A dict, or a Series whose index is words."""
    return isinstance(words, Mapping) or (is_series(words) and len(words) > 0 and isinstance(words.index[0], str))


def _refuse_options_for_files(keywords: dict[str, Any]) -> None:
    has_table = any(is_path(keywords[other]) or is_frame(keywords[other]) for other in ("frequencies", "exclude"))
    for keyword in ("pattern", "sound_column", "expand", *["column"] * (not has_table)):
        if flag(keyword, keywords[keyword]) if keyword == "expand" else keywords[keyword] is not None:
            raise Error(f"{keyword}= is for files; give the file's path in place of its words")


def as_entries(keywords: dict[str, Any]) -> dict[str, Any]:
    """Graph's keywords with the words as a path, a data frame or a plain list, and any counts as the frequencies."""
    words: Any = keywords["words"]
    if not hasattr(words, "__iter__") or is_path(words) or is_frame(words):
        return keywords
    counts = keywords["frequencies"]
    if flag("sounds", keywords["sounds"]):
        pairs = words.items() if _is_by_word(words) else items("words", words)
        words = [line for entry in pairs for line in _pronounced(entry)]
    elif _is_by_word(words) and not any(isinstance(value, str) for _, value in words.items()):
        words, counts = list(words.keys()), words if counts is None else counts
    else:
        words = list(items("words", words))
    if not any(isinstance(word, os.PathLike) or is_frame(word) for word in words):
        _refuse_options_for_files(keywords)
    return {**keywords, "words": words, "frequencies": counts}
