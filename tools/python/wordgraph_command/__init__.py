"""Starts the program that lies beside this file. It is a package of its own, so that nothing else is imported."""
import os
import sys


def main() -> None:
    os.execv(os.path.join(os.path.dirname(__file__), "wordgraph"), ["wordgraph", *sys.argv[1:]])
