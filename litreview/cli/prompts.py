"""Asking for a study, with the review's own names as the choices."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from litreview.cli.output import say
from litreview.errors import LitreviewError, require_known
from litreview.records import Citation, Review
from litreview.records.base import as_id
from litreview.records.editing import declared_name
from litreview.records.study import Risk

Answer = TypeVar("Answer")
_MOST_OFFERED = 12


def ask(question: str, parse: Callable[[str], Answer], *, required: bool = False) -> Answer | None:
    """Ask until the answer parses. An empty answer skips the question unless it is ``required``."""
    while True:
        print(f"{question}: ", end="", file=sys.stderr, flush=True)
        line = sys.stdin.readline()
        if not line:
            raise LitreviewError(
                "\nThe answers ended early, so nothing was written. Scripts can use flags; see"
                " --help."
            )
        try:
            if line.strip() or not required:
                return parse(line.strip()) if line.strip() else None
        except ValidationError as error:
            say(f"  {error.errors()[0]['msg'].removeprefix('Value error, ')}")
        except LitreviewError as error:
            say(f"  {error}")


def choose(review: Review, label: str, kind: str, *, many: bool) -> list[str]:
    """Ask for declared names, by number where they are few enough to list."""
    known = list(review.names.get(kind, ()))
    offered = known if len(known) <= _MOST_OFFERED else []
    if offered:
        say("  " + "  ".join(f"{number}={name}" for number, name in enumerate(offered, start=1)))

    def parse(text: str) -> list[str]:
        numbered = {str(number): name for number, name in enumerate(offered, start=1)}
        parts = [part.strip() for part in (text.replace(";", ",").split(",") if many else [text])]
        return list(
            dict.fromkeys(
                declared_name(review, kind, part if part in known else numbered.get(part, part))
                for part in parts
                if part
            )
        )

    return (ask(label + (" (separate with commas)" if many else ""), parse) or []) if known else []


def ask_citation(given: dict[str, Any]) -> dict[str, Any]:
    """Ask for the parts of a citation that are not ``given``."""
    citation = dict(given)
    questions = {
        "title": "Title",
        "authors": "Authors (separate with ;)",
        "year": "Year",
        "venue": "Journal or venue",
        "doi": "DOI",
    }
    for field, question in questions.items():

        def parse(text: str, field: str = field) -> Any:
            value = (
                [name for name in text.split(";") if name.strip()] if field == "authors" else text
            )
            return getattr(Citation.model_validate({"title": "any", field: value}), field)

        if not citation.get(field) and (answer := ask(question, parse, required=field == "title")):
            citation[field] = answer
    return citation


def ask_coding(review: Review, record: dict[str, Any]) -> dict[str, Any]:
    """Ask for the themes, datasets, models and fields that a record lacks."""
    record = dict(record)
    for kind in ("theme", "dataset", "model"):
        record[f"{kind}s"] = record.get(f"{kind}s") or choose(
            review, f"{kind.title()}s", kind, many=True
        )
    fields = dict(record.get("fields", {}))
    for name, field in review.settings.fields.items():
        if name not in fields:
            answer = (
                choose(review, field.label, f"value of {name}", many=field.multiple)
                if field.values
                else ask(field.label, str)
            )
            fields |= {name: answer} if answer else {}
    return record | {"fields": fields}


def ask_ratings(review: Review) -> dict[str, dict[str, Any]]:
    """Ask for a verdict on each hypothesis, with its basis and source."""
    ratings = {}
    for name, hypothesis in review.settings.hypotheses.items():
        say(f"{name}: {hypothesis.statement}")
        if verdict := choose(review, f"Verdict on {name}", "verdict", many=False):
            ratings[name] = {"verdict": verdict[0]} | _reasons(
                bool(review.settings.scale[verdict[0]].score)
            )
    return ratings


def ask_risks(review: Review) -> dict[str, dict[str, Any]]:
    """Ask for a judgement of each risk of bias."""

    def parse(text: str) -> str:
        require_known("risk", as_id(text), get_args(Risk))
        return str(as_id(text))

    risks = {}
    for name, domain in review.settings.risk_of_bias.items():
        if risk := ask(f"Risk of bias, {domain.label} ({', '.join(get_args(Risk))})", parse):
            risks[name] = {"risk": risk} | _reasons(risk != "unclear")
    return risks


def _reasons(are_wanted: bool) -> dict[str, str]:
    questions = {"basis": "  Basis", "source": "  Where you read it"} if are_wanted else {}
    return {name: answer for name, question in questions.items() if (answer := ask(question, str))}
