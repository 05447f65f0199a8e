"""The shapes in which Python programs hold word lists."""
import os
from collections.abc import Iterator, Mapping
from typing import Any

from ._arguments import is_path, items, text, texts
from ._core import Error

_FOR_FILES = ("pattern", "column", "sound_column", "expand")


def _pronounced(entry: Any) -> Iterator[Any]:
    """A dictionary's lines for a word with its phonemes, or with several pronunciations."""
    if not isinstance(entry, tuple | list) or len(entry) != 2:
        yield entry
        return
    word, sounds = entry
    parts = [sounds] if isinstance(sounds, str) else list(items("words", sounds))
    are_phonemes = all(isinstance(part, str) and " " not in part.strip() for part in parts)
    for variant in [parts] if are_phonemes else parts:
        phonemes = texts("words", [variant] if isinstance(variant, str) else variant)
        yield (text("words", word) + b"\t" + b" ".join(phonemes)).decode()


def _is_by_word(words: Any) -> bool:
    """A dict, or a Series whose index is words."""
    is_series = hasattr(words, "items") and hasattr(words, "index") and not hasattr(words, "columns")
    return isinstance(words, Mapping) or (is_series and len(words) > 0 and isinstance(words.index[0], str))


def as_entries(keywords: dict[str, Any]) -> dict[str, Any]:
    """Graph's keywords with the words as a path or a plain list, and any counts as the frequencies."""
    words: Any = keywords["words"]
    if not hasattr(words, "__iter__") or is_path(words):
        return keywords
    counts = keywords["frequencies"]
    if keywords["sounds"] is True:
        if len(getattr(words, "columns", ())) == 2:
            words = zip(*(words[column] for column in words.columns))
        pairs = words.items() if _is_by_word(words) else items("words", words)
        words = [line for entry in pairs for line in _pronounced(entry)]
    elif _is_by_word(words) and not any(isinstance(value, str) for _, value in words.items()):
        words, counts = list(words.keys()), words if counts is None else counts
    else:
        words = list(items("words", words))
    if not any(isinstance(word, os.PathLike) for word in words):
        for keyword in _FOR_FILES:
            if keywords[keyword] is not None and keywords[keyword] is not False:
                raise Error(f"{keyword}= is for files; give the file's path in place of its words")
    return {**keywords, "words": words, "frequencies": counts}
