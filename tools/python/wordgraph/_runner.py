"""What the generated methods call."""
import json
import os
import tempfile
from collections.abc import Mapping
from typing import Any

from . import _core
from ._arguments import Path, Settings, is_path, path, text, texts
from ._files import Page, Picture, ending_of, write_whole
from ._lists import as_entries
from ._report import Report

_OPTIONS = {command.name: {option.keyword: option for option in command.options} for command in _core.commands()}
_OPTIONS["load"] = {option.keyword: option for option in _core.list_options()}
_RESULTS = {command.name: command.result for command in _core.commands()}


class Runner:
    """Each method takes the keywords of a generated one, with None for those that were not given."""

    _graph: _core.Graph
    _inputs: set[bytes]
    _quiet = False
    _threads: object = None

    def _settings(self, name: str, keywords: Mapping[str, Any]) -> tuple[Settings, Report]:
        settings, options = Settings(), _OPTIONS[name]
        for keyword, value in keywords.items():
            if value is not None and keyword in options and (value is not False or options[keyword].value):
                settings.add(options[keyword], value)
        threads = self._threads if keywords["threads"] is None else keywords["threads"]
        if threads is not None:
            settings.values["threads"] = [text("threads", str(threads))]
        return settings, Report(self._quiet or keywords["quiet"] is True)

    def _load(self, keywords: dict[str, Any]) -> None:
        self._quiet, self._threads = keywords["quiet"] is True, keywords["threads"]
        keywords = as_entries(keywords)
        counts = keywords["frequencies"]
        has_counts = counts is not None and not is_path(counts)
        settings, report = self._settings("load", {**keywords, "frequencies": None if has_counts else counts})
        if keywords["begin"] is not None:
            settings.values["begin"] = [text("begin", keywords["begin"])]
        try:
            self._graph = _core.load(
                settings.values, settings.words, settings.add_counts(counts) if has_counts else None, report
            )
        finally:
            report.erase()
        if self._graph.size == 0 and settings.words.get("words") != []:
            cure = "; a file goes in as its path, and several as Path objects" * ("words" in settings.words)
            raise _core.Error(f"no word of the list is left after the rules of reading and the filters{cure}")
        files = [name for option in ("words", "exclude", "frequencies") for name in settings.values.get(option, [])]
        self._inputs = set(map(os.path.realpath, files))

    def _write(self, file: Path, contents: bytes) -> None:
        if os.path.realpath(path("the file", file)) in self._inputs:
            raise _core.Error(f"{os.fspath(file)} is one of the graph's own files; write to another")
        write_whole(file, contents)

    def _run(self, name: str, operands: list[bytes], settings: Settings, report: Report) -> Any:
        try:
            result = _core.run(self._graph, name, operands, settings.values, settings.words, report)
        finally:
            report.erase()
        if _RESULTS[name] != "table" or isinstance(result, bytes):
            return result
        from . import _tables

        return _tables.matrix(*result) if isinstance(result, tuple) else _tables.table(result)

    def _ask(self, name: str, ends: tuple[Any, ...], more: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        """Each of `more` is a word, an iterable of them, or the path of a file of targets."""
        settings, report = self._settings(name, keywords)
        operands = [text(name, end) for end in ends]
        for item in more:
            if isinstance(item, os.PathLike) and "targets" in keywords:
                settings.values.setdefault("targets", []).append(path(name, item))
            else:
                operands += [text(name, item)] if isinstance(item, str) else texts(name, item)
        if more:
            settings.words.setdefault("targets", [])  # So that an empty list does not mean every word.
        return self._run(name, operands, settings, report)

    def _ask_about_file(self, name: str, source: Any, keywords: dict[str, Any]) -> Any:
        settings, report = self._settings(name, keywords)
        if is_path(source):
            return self._run(name, [path(name, source)], settings, report)
        if name == "pairs":
            settings.add_source(name, name, source)
            return self._run(name, settings.values.get(name, []), settings, report)
        # Cases come in several shapes, all of which the reader of files knows.
        try:
            cases = [
                case if isinstance(case, Mapping) else dict(zip(("begin", "target", "words"), case, strict=True))
                for case in ([source] if isinstance(source, Mapping) else source)
            ]
            written = json.dumps(cases, default=list)
        except (TypeError, ValueError) as error:
            raise _core.Error(f"{name} takes cases of a begin word, a target and a list of words") from error
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            print(written, file=file, flush=True)
            try:
                return self._run(name, [path(name, file.name)], settings, report) if cases else []
            except _core.Error as error:
                raise _core.Error(str(error).replace(file.name, "the cases").replace(" (line 1)", "")) from None

    def _export(self, keywords: dict[str, Any]) -> str | bytes | None:
        output = keywords["output"]
        if keywords["format"] is None and output is not None:
            keywords["format"] = ending_of(output) or None
        contents: bytes = self._ask("export", (), (), keywords)
        if output is None:
            return contents if keywords["format"] in ("png", "pdf") else contents.decode()
        self._write(output, contents)
        return None

    def _picture(self, keywords: dict[str, Any]) -> Picture:
        settings, report = self._settings("export", keywords)

        def draw(form: str) -> bytes:
            settings.values["format"] = [text("the file's ending", form)]
            contents: bytes = self._run("export", [], settings, report)
            return contents

        return Picture(draw, self._write)

    def _page(self, name: str, keywords: dict[str, Any]) -> Page:
        contents = self._ask(name, (), (), {**keywords, "format": "html"})
        if not contents:
            raise _core.Error("the list holds no such puzzle")
        return Page(contents)
