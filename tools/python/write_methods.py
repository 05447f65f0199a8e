"""Writes a typed and documented method for each command: write_methods.py FOLDER_OF_CORE OUTPUT"""
import importlib
import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any

sys.path.insert(0, sys.argv[1])
core: Any = importlib.import_module("_core")

HEAD = '''"""Written by write_methods.py from the definitions of the commands."""
from __future__ import annotations

import datetime
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal

from ._files import Page, Picture
from ._runner import Runner
from ._values import Pairs, Path, Words

if TYPE_CHECKING:
    import pandas


class Methods(Runner):
'''
RESULTS = {"table": "pandas.DataFrame", "record": "dict[str, Any]", "values": "list[int]"}
FRAMES = "pandas.DataFrame | Iterable[pandas.DataFrame] | Iterable[PathLike[str]]"
# For each type of option but a choice: its annotation, and what Python takes beyond the program.
TYPES = {
    "FLAG": ("bool", ""),
    "WHOLE": ("int", ""),
    "REAL": ("float", ""),
    "RANGE": ("int | tuple[int, int] | range | str", "A tuple holds both ends."),
    "SIZE": ("tuple[int, int] | str", ""),
    "TEXT": ("str", ""),
    "COLUMN": ("str | int", "A name, or a number from 1."),
    "LIST": ("Iterable[str]", ""),
    "WORDS": ("Iterable[str]", ""),
    "OUTPUT_FILE": ("Path", ""),
    "LIST_FILE": (
        f"Words | Iterable[tuple[str, Any]] | {FRAMES}",
        "A path, several Paths, a data frame, an iterable of words, or a dict of their frequencies.",
    ),
    "COUNT_FILE": (
        "Path | Mapping[str, float] | pandas.Series[Any] | pandas.DataFrame",
        "A path, a data frame, or a dict or Series by word.",
    ),
    "PAIR_FILE": (f"Pairs | {FRAMES}", "A path, a data frame, or the pairs themselves."),
    "CASE_FILE": ("Path | Iterable[Any]", "A path, or cases of a begin word, a target and a list of words."),
    "WORD_FILE": (f"Words | {FRAMES}", "A path, a data frame, or the words themselves."),
}


@dataclass
class Keyword:
    name: str
    kind: str
    help: str
    is_flag: bool = False

    @property
    def parameter(self) -> str:
        return f"{self.name}: bool = False" if self.is_flag else f"{self.name}: {self.kind} | None = None"


SHEET = "Make your own ladders a page to print. They come from a path, a data frame, or strings of one ladder each."
QUIET = Keyword("quiet", "bool", "Give no notices and show no progress.", is_flag=True)
KEEP_INDEX = Keyword(
    "keep_index",
    "bool",
    "Whether each row gets the label that its word has in a Series or data frame. By default it does, "
    "except in a matrix.",
)


def with_keywords(prose: str) -> str:
    return re.sub(r"--([a-z-]+)", lambda option: str(core.keyword_of(option[1])), prose)


def keyword_of(option: Any) -> Keyword:
    kind, remark = (f"Literal{option.choices}", "") if option.type.name == "CHOICE" else TYPES[option.type.name]
    kind += " | datetime.date" * (option.placeholder == "DATE")
    is_mentioned = option.placeholder and re.search(rf"\b{re.escape(option.placeholder)}\b", option.help)
    parts = [
        f"({option.placeholder})" if is_mentioned else "",
        option.help,
        remark,
        "Without it, the result is returned as text, or as bytes for png and pdf." * (option.name == "output"),
        f"Values: {', '.join(option.choices)}." if option.choices else "",
        f"Default: {option.default_text.replace(',', ', ')}." if option.default_text else "",
        "Required." if option.is_required else "",
    ]
    is_flag = kind == "bool" and option.name != "first-variant"  # That one holds unless it is turned off.
    return Keyword(core.keyword_of(option.name), kind, " ".join(filter(None, parts)), is_flag)


def definitions(entries: list[Any], field: str) -> str:
    lines = (with_keywords(f"{entry.name}: {getattr(entry, field)}") for entry in entries)
    return "\n".join(textwrap.fill(line, 100, initial_indent="  ", subsequent_indent="      ") for line in lines)


def method(
    name: str, operands: list[str], keywords: list[Keyword], result: str, call: str, prose: list[str], columns: Any
) -> str:
    """`call` has KEYWORDS where their dict goes."""
    keywords = [*keywords, QUIET]
    positional = {operand.partition(":")[0] for operand in operands}
    named = [keyword.parameter for keyword in keywords if keyword.name not in positional]
    parameters = ["self", *operands, *["*"] * (not operands or operands[-1][0] != "*"), *named]
    paragraphs = [textwrap.fill(with_keywords(paragraph), 100) for paragraph in prose]
    paragraphs.append("Arguments:\n" + definitions(keywords, "help"))
    paragraphs += ["Columns:\n" + definitions(columns, "meaning")] * bool(columns)
    body = ['"""' + "\n\n".join(paragraphs) + '\n"""']
    call = call.replace("KEYWORDS", "{" + ", ".join(f'"{keyword.name}": {keyword.name}' for keyword in keywords) + "}")
    body.append(call if result == "None" else f"result: {result} = {call}\nreturn result")
    signature = "".join(f"\n    {parameter}," for parameter in parameters)
    return textwrap.indent(
        f"def {name}({signature}\n) -> {result}:\n" + textwrap.indent("\n".join(body), "    "), "    "
    )


def keywords_of(command: Any, outputs: tuple[str, ...], *left_out: str) -> list[Keyword]:
    options = [option for option in command.options if not option.is_operand and option.only_for in outputs]
    return [keyword_of(option) for option in options if option.name not in left_out]


def asking(command: Any) -> str:
    """The method of a command that gives rows."""
    keywords, prose = keywords_of(command, ("any",), "format", "output"), [command.summary, command.description]
    operands, ends, words, kind = [], [], "None", ""
    for operand in (option for option in command.options if option.is_operand):
        kind = operand.type.name
        if kind == "TEXT":
            operands.append(f"{operand.name}: str")
            ends.append(f'"{operand.name}": {operand.name}')
        elif kind == "WORDS":
            takes_files = any(keyword.name == "targets" for keyword in keywords)
            operands.append(f"*words: {'Words | pandas.DataFrame' if takes_files else 'Iterable[str]'}")
            words = "words" if operand.is_required else "words or None"
            prose.append("Give the words one by one or as an iterable.")
        else:
            keywords.insert(0, keyword_of(operand))
            operands.append(f"{operand.name}: {keywords[0].kind}")
    keywords += [KEEP_INDEX] * (command.result == "table" and kind in ("WORDS", "PAIR_FILE"))
    call = f'self._ask("{command.name}", {{{", ".join(ends)}}}, {words}, KEYWORDS)'
    if kind == "CASE_FILE":
        call = f'self._ask_about_cases("{command.name}", KEYWORDS)'
    return method(command.name, operands, keywords, RESULTS[command.result], call, prose, command.columns)


def writing(name: str, command: Any, result: str, prose: list[str], *left_out: str) -> str:
    """The method of a command that gives a file."""
    call = f'self._{"export" if result == "Any" else result.lower()}("{command.name}", KEYWORDS)'
    columns = command.columns * (command.result == "file")
    files = [keyword_of(option) for option in command.options if option.is_operand]
    keywords = files + keywords_of(command, ("any", "page"), *left_out)
    return method(name, [f"{file.name}: {file.kind}" for file in files], keywords, result, call, prose, columns)


def methods() -> list[str]:
    by_name = {command.name: command for command in core.commands()}
    export, puzzle = by_name["export"], by_name["puzzle"]
    keywords = [keyword_of(option) for option in core.list_options()]
    shown, fixed = "to show in a notebook or to save.", ("format", "output")
    return [
        method(
            "__init__", [keywords[0].parameter], keywords, "None", "self._load(KEYWORDS)",
            ["Read a word list and build its graph."], [],
        ),
        *(asking(command) for command in by_name.values() if command.result in RESULTS),
        writing("export", export, "Any", [export.summary, export.description]),
        writing("picture", export, "Picture", [f"Draw what export would, {shown} It needs Graphviz."], *fixed,
                "plain"),
        writing(
            "explorer", export, "Page", [f"Make a page to zoom, search and play in, {shown}"],
            *fixed, "size", "direction", "font", "plain", "max-labels",
        ),
        writing("worksheet", puzzle, "Page", ["Set puzzles as a page to print."], *fixed),
        writing("chain_worksheet", by_name["chain"], "Page", ["Make chains as a page to print."], *fixed),
        writing("sheet", by_name["sheet"], "Page", [SHEET], *fixed),
    ]


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(HEAD + "\n\n".join(methods()) + "\n", encoding="utf-8")
