#!/usr/bin/env python3
"""Print the built-in English list: a word and its SCOWL size level on each line.

    apt-get install scowl && npm pack naughty-words && tar xzf naughty-words-*.tgz
    tools/scripts/make_builtin_list.py package/en.json > src/words/builtin/english.txt
"""
import argparse
import json
import sys
import unicodedata
from pathlib import Path

LEVELS = (10, 20, 35, 40, 50, 55, 60)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("unwanted", type=Path, help="en.json from the npm package naughty-words")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    arguments = parser.parse_args()

    unwanted = {entry.lower() for entry in json.loads(arguments.unwanted.read_text(encoding="utf-8"))}
    levels: dict[str, int] = {}
    for level in LEVELS:
        for family in ("english", "american"):
            text = (arguments.scowl / f"{family}-words.{level}").read_text(encoding="utf-8")
            for word in unicodedata.normalize("NFC", text).splitlines():
                if len(word) >= 2 and word.isalpha() and word.islower() and word not in unwanted:
                    levels.setdefault(word, level)
    sys.stdout.buffer.write("".join(f"{word} {levels[word]}\n" for word in sorted(levels)).encode())


if __name__ == "__main__":
    main()
