#!/usr/bin/env python3
"""Compares --expand with hunspell itself on Debian's dictionaries: compare_with_hunspell.py PROGRAM"""
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

DICTIONARIES = Path("/usr/share/hunspell")
# Debian has no plain Russian list, so aspell's stands in for it.
PLAIN_LISTS = {"en_US": "american-english", "es_ES": "spanish", "fr_FR": "french", "de_DE": "ngerman",
               "pl_PL": "polish", "ru_RU": None}
SAMPLE = 20_000


def lines_of(*command, given=None):
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=True,
                          env={"LC_ALL": "C.UTF-8", "PATH": "/usr/bin"}).stdout.splitlines()


def plain_list(name):
    if PLAIN_LISTS[name]:
        return (Path("/usr/share/dict") / PLAIN_LISTS[name]).read_text(encoding="utf-8").split()
    stems = "\n".join(lines_of("aspell", "--encoding=utf-8", "-l", "ru", "dump", "master")[::10])
    return " ".join(lines_of("aspell", "--encoding=utf-8", "-l", "ru", "expand", given=stems)).split()


def accepted(words, dictionary):
    return set(words) - set(lines_of("hunspell", "-i", "utf-8", "-d", dictionary, "-l", given="\n".join(words)))


def sample(words):
    return random.Random(1).sample(words, min(SAMPLE, len(words)))


def main():
    failed = False
    for name in PLAIN_LISTS:
        with tempfile.TemporaryDirectory() as scratch:
            single = Path(scratch) / name
            single.with_suffix(".dic").symlink_to(DICTIONARIES / f"{name}.dic")
            affixes = (DICTIONARIES / f"{name}.aff").read_bytes()
            single.with_suffix(".aff").write_bytes(re.sub(rb"(?m)^COMPOUND.*$", b"", affixes))
            forms = lines_of(sys.argv[1], "words", "-w", DICTIONARIES / f"{name}.dic", "--expand", "--case", "keep",
                             "--columns", "word", "--format", "tsv")[1:]
            tried = sample(forms)
            right = len(accepted(tried, single)) / len(tried)
            if accepted([word + "qq" for word in tried[:100]], single):
                sys.exit(f"{name}: hunspell accepts anything, so it proves nothing")
            wanted = accepted(sample([word for word in plain_list(name) if word.isalpha()]), single)
        ours = set(map(str.lower, forms))
        covered = sum(word.lower() in ours for word in wanted) / len(wanted)
        print(f"{name}: {len(forms):,} forms; hunspell accepts {right:.2%}; they cover {covered:.2%}", flush=True)
        failed |= right < 0.999 or covered < 0.99
    return failed


if __name__ == "__main__":
    sys.exit(main())
