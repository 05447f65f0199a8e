"""Writes a typed and documented method for each command: write_methods.py FOLDER_OF_CORE OUTPUT"""
import importlib
import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HEAD = '''"""Written by write_methods.py from the definitions of the commands."""
from __future__ import annotations

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal

from ._arguments import Pairs, Path, Words
from ._files import Page, Picture
from ._runner import Runner

if TYPE_CHECKING:
    import pandas


class Methods(Runner):
'''
RESULTS = {"table": "pandas.DataFrame", "record": "dict[str, Any]", "values": "list[int]"}
TYPES_BY_PLACEHOLDER = {
    "N": "int",
    "K": "int",
    "S": "int",
    "X": "float",
    "N[-M]": "int | tuple[int, int] | range | str",
    "WxH": "tuple[int, int] | str",
    "FILE": "Words | Iterable[PathLike[str]]",
    "LIST": "Iterable[str]",
}
TYPES_BY_NAME = {
    "words": "Words | Iterable[PathLike[str]] | Iterable[tuple[str, Any]] | pandas.DataFrame",
    "not-in": "Pairs | pandas.DataFrame | Iterable[pandas.DataFrame] | Iterable[PathLike[str]]",
    "frequencies": "Path | Mapping[str, float] | pandas.Series[Any]",
}


@dataclass
class Keyword:
    name: str
    kind: str
    help: str

    @property
    def parameter(self) -> str:
        return f"{self.name}: bool = False" if self.kind == "bool" else f"{self.name}: {self.kind} | None = None"


GENERAL = [
    Keyword("threads", "int", "Use at most so many threads; all cores by default."),
    Keyword("quiet", "bool", "Give no notices and show no progress."),
]


def with_keywords(prose: str) -> str:
    return re.sub(r"--([a-z-]+)", lambda option: "from_" if option[1] == "from" else option[1].replace("-", "_"), prose)


def keyword_of(option: Any) -> Keyword:
    kind = TYPES_BY_NAME.get(option.name) or TYPES_BY_PLACEHOLDER.get(option.value)
    if kind is None:
        kind = (
            "bool"
            if not option.value
            else f"Literal{option.choices}"
            if option.choices
            else "str | int"
            if "|N" in option.value
            else "Iterable[str]"
            if option.repeatable
            else "str"
        )
    remark = (
        " A path, or the words themselves."
        if kind == TYPES_BY_PLACEHOLDER["FILE"]
        else f" Values: {', '.join(option.choices)}."
        if option.choices
        else ""
    )
    placeholder = (
        f"({option.value}) " if re.search(rf"\b{re.escape(option.value)}\b", option.help) and option.value else ""
    )
    return Keyword(option.keyword, kind, placeholder + with_keywords(option.help).replace("-o FILE", "output") + remark)


def method(name: str, operands: list[str], keywords: list[Keyword], result: str, call: str, prose: list[str]) -> str:
    """`call` has {} where the dict of keywords goes."""
    keywords = keywords + GENERAL
    named = [keyword.parameter for keyword in keywords if keyword.parameter not in operands]
    parameters = ["self", *operands, *["*"] * (not operands or operands[-1][0] != "*"), *named]
    paragraphs = [textwrap.fill(with_keywords(paragraph), 100) for paragraph in prose]
    entries = [textwrap.fill(f"{keyword.name}: {keyword.help}", 100, subsequent_indent="    ") for keyword in keywords]
    body = ['"""' + "\n\n".join([*paragraphs, "\n".join(entries)]) + '\n"""']
    call = call.format("{" + ", ".join(f'"{keyword.name}": {keyword.name}' for keyword in keywords) + "}")
    body.append(call if result == "None" else f"result: {result} = {call}\nreturn result")
    signature = "".join(f"\n    {parameter}," for parameter in parameters)
    return textwrap.indent(
        f"def {name}({signature}\n) -> {result}:\n" + textwrap.indent("\n".join(body), "    "), "    "
    )


def keywords_of(command: Any, *left_out: str) -> list[Keyword]:
    return [keyword_of(option) for option in command.options if option.name not in left_out]


def asking(command: Any) -> str:
    """The method of a command that gives rows."""
    ends = [part.lower() for part in command.operands.split() if part in ("BEGIN", "TARGET")]
    operands, prose = [f"{end}: str" for end in ends], [command.summary, command.description]
    more = "words" if command.operands.endswith("...") else "()"
    call = f'self._ask("{command.name}", ({"".join(end + ", " for end in ends)}), {more}, {{}})'
    if more == "words":
        takes_files = any(option.name == "targets" for option in command.options)
        operands.append(f"*words: {'Words' if takes_files else 'Iterable[str]'}")
        prose.append("Give the words one by one or as an iterable.")
    if "FILE" in command.operands:
        operands = ["file: Path | Iterable[Any]"]
        call = f'self._ask_about_file("{command.name}", file, {{}})'
        prose.append("In place of a path, file may be an iterable of its rows.")
    return method(
        command.name, operands, keywords_of(command, "reveal", "format", "title"), RESULTS[command.result], call, prose
    )


def methods(core: Any) -> list[str]:
    by_name = {command.name: command for command in core.commands()}
    export, puzzle = by_name["export"], by_name["puzzle"]
    words, *others = map(keyword_of, core.list_options())
    words.help = "A path, several Paths, an iterable of words, or a dict of their frequencies. By default, English."
    begin = Keyword("begin", "str", "A word to add to the list, which every measure then counts.")
    output = Keyword("output", "Path", "A file to write, in place of returning text, or bytes for png and pdf.")
    return [
        method(
            "__init__",
            [words.parameter],
            [words, *others, begin],
            "None",
            "self._load({})",
            ["Read a word list and build its graph."],
        ),
        *(asking(command) for command in by_name.values() if command.result in RESULTS),
        method(
            "export",
            [],
            [*keywords_of(export), output],
            "Any",
            "self._export({})",
            [export.summary, export.description],
        ),
        method(
            "picture",
            [],
            keywords_of(export, "format"),
            "Picture",
            "self._picture({})",
            ["Draw what export would, to show in a notebook or to save. It needs Graphviz."],
        ),
        method(
            "explorer",
            [],
            keywords_of(export, "format", "size", "direction", "font"),
            "Page",
            'self._page("export", {})',
            ["Make a page to zoom, search and play in, to show in a notebook or to save."],
        ),
        method(
            "worksheet",
            [],
            keywords_of(puzzle, "format", "reveal"),
            "Page",
            'self._page("puzzle", {})',
            ["Set puzzles as a page to print."],
        ),
    ]


def main() -> None:
    sys.path.insert(0, sys.argv[1])
    Path(sys.argv[2]).write_text(HEAD + "\n\n".join(methods(importlib.import_module("_core"))) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
