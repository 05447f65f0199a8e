"""What the generated methods call."""
import json
import os
import tempfile
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from . import _core
from ._arguments import CONVERTERS
from ._files import Page, Picture, format_of, save
from ._frames import lined_up
from ._lists import as_entries
from ._report import Report
from ._values import flag, is_frame, is_path, text, texts

_Given = dict[str, list[Any]]


def _by_keyword(options: list[_core.Option]) -> dict[str, tuple[str, Callable[[str, Any], list[Any]]]]:
    return {_core.keyword_of(option.name): (option.name, CONVERTERS[option.type]) for option in options}


_OPTIONS = {command.name: _by_keyword(command.options) for command in _core.commands()}
_OPTIONS["load"] = _by_keyword(_core.list_options())
_TABLES = {command.name for command in _core.commands() if command.result == "table"}


def _recorded(frame: Any, record: str) -> Any:
    frame.attrs["wordgraph"] = json.loads(record)
    return frame


class Runner:
    """Each method takes the keywords of a generated one, with None for those that were not given."""

    _graph: _core.Graph
    _quiet = False
    _threads: object = None

    def _given(self, name: str, keywords: dict[str, Any]) -> tuple[_Given, Report]:
        if keywords["threads"] is None:
            keywords["threads"] = self._threads
        given, options = {}, _OPTIONS[name]
        for keyword, value in keywords.items():
            if value is not None and keyword in options:
                option, convert = options[keyword]
                given[option] = convert(keyword, value)
        return given, Report(flag("quiet", keywords["quiet"]) or self._quiet)

    def _load(self, keywords: dict[str, Any]) -> None:
        self._quiet, self._threads = flag("quiet", keywords["quiet"]), keywords["threads"]
        keywords = as_entries(keywords)
        given, report = self._given("load", keywords)
        with report:
            self._graph = _core.load(given, report)
        words = keywords["words"]
        if self._graph.size == 0 and (words is None or is_path(words) or len(words) > 0):
            cure = "; a file goes in as its path, and several as Path objects" * isinstance(words, list)
            raise _core.Error(f"no word of the list is left after the rules of reading and the filters{cure}")

    def _ask(self, name: str, ends: dict[str, Any], words: Any, keywords: dict[str, Any]) -> Any:
        """Each of `words`, unless that is None, is a word, an iterable of them, or a file of targets."""
        kept = keywords.get("keep")
        if is_frame(kept):
            from . import _kept

            keywords = {**keywords, "keep": _kept.flattened(kept)}
        given, report = self._given(name, keywords)
        for end, word in ends.items():
            given[end] = [text(name, word)]
        if words is not None:
            given["words"] = []
        for item in words or ():
            if "targets" in keywords and (isinstance(item, os.PathLike) or is_frame(item)):
                given.setdefault("targets", []).extend(_OPTIONS[name]["targets"][1](name, item))
            else:
                given["words"] += [text(name, item)] if isinstance(item, str) else texts(name, item)
        with report:
            result, links, record = _core.tabulate(self._graph, name, given, report)
        if name not in _TABLES:
            return result
        if is_frame(kept):
            return _recorded(_kept.restored(result, kept), record)
        from . import _tables

        keep_index = keywords.get("keep_index")
        keep_index = None if keep_index is None else flag("keep_index", keep_index)
        asked = [*(words or ()), *(keywords[key] for key in ("targets", "file") if keywords.get(key) is not None)]
        if is_matrix := isinstance(result, tuple):  # It has an index of its own.
            asked, keep_index = asked if keywords["begins"] is None else [keywords["begins"]], bool(keep_index)
        if given.get("target-column") == [b"all"] and any(map(is_frame, asked)):
            asked.append("the other columns")
        table = _tables.matrix(*result) if is_matrix else _tables.table(result)
        return _recorded(lined_up(table, links, asked, keep_index), record)

    def _ask_about_cases(self, name: str, keywords: dict[str, Any]) -> Any:
        source = keywords["file"]
        if is_path(source):
            return self._ask(name, {}, None, keywords)
        # Cases come in several shapes, all of which the reader of files knows.
        try:
            rows: Iterable[Any] = [source] if isinstance(source, Mapping) else source
            cases = [
                case if isinstance(case, Mapping) else dict(zip(("begin", "target", "words"), case, strict=True))
                for case in (source.to_dict("records") if is_frame(source) else rows)
            ]
            written = json.dumps(cases, default=list)
        except (TypeError, ValueError) as error:
            raise _core.Error(f"{name} takes cases of a begin word, a target and a list of words") from error
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            print(written, file=file, flush=True)
            try:
                return self._ask(name, {}, None, {**keywords, "file": file.name}) if cases else []
            except _core.Error as error:
                raise _core.Error(str(error).replace(file.name, "the cases").replace(" (line 1)", "")) from None

    def _write(self, name: str, given: _Given, report: Report) -> tuple[bytes, list[bytes]]:
        """The contents, unless they went to a file, and the files that they were made from."""
        with report:
            return _core.write(self._graph, name, given, report)

    def _export(self, name: str, keywords: dict[str, Any]) -> str | bytes | None:
        output = keywords["output"]
        if keywords["format"] is None and output is not None:
            keywords["format"] = format_of(output) or None
        contents, _ = self._write(name, *self._given(name, keywords))
        if output is not None:
            return None
        return contents if keywords["format"] in ("png", "pdf") else contents.decode()

    def _picture(self, name: str, keywords: dict[str, Any]) -> Picture:
        given, report = self._given(name, keywords)
        inputs: list[bytes] = []

        def draw(form: str) -> bytes:
            contents, inputs[:] = self._write(name, {**given, "format": [form.encode()]}, report)
            return contents

        return Picture(draw, lambda file, contents: save(file, contents, inputs))

    def _page(self, name: str, keywords: dict[str, Any]) -> Page:
        return Page(*self._write(name, *self._given(name, {**keywords, "format": "html"})))
