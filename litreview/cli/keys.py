"""Answers of one key: at once on a terminal, and a line each from a pipe."""

import sys
from collections.abc import Collection

import typer

from litreview.cli.output import say

QUIT = "q"


def ask_key(question: str, keys: Collection[str]) -> str:
    """Return one of ``keys``. The end of the input is ``QUIT``."""
    while True:
        print(f"{question}: ", end="", file=sys.stderr, flush=True)
        try:
            typed = typer.getchar() if sys.stdin.isatty() else sys.stdin.readline()
        except (EOFError, KeyboardInterrupt):
            typed = ""
        answer = typed.strip().lower()
        answer = answer if answer in keys or answer.isdigit() else answer[:1]
        print(answer if answer.isprintable() else "", file=sys.stderr)
        if not typed or answer in keys:
            return answer or QUIT
        say(f"  Answer with one of: {', '.join(keys)}.")
