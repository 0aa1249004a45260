"""Commands on single studies."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from litreview.cli.options import (
    DiffersOption,
    Format,
    FormatOption,
    SetsOption,
    StatusOption,
    pairs,
    split_commas,
)
from litreview.cli.output import say, show_change, show_facts, show_json, show_tables
from litreview.errors import LitreviewError, require_known

Key = Annotated[str, Argument(help="The study's key.")]
Rater = Annotated[
    str | None, Option(help="Whose rating this is. Default: the first rater in review.yaml.")
]
Many = list[str] | None


def add(
    source: Annotated[str | None, Argument(help="A DOI, an arXiv id or a YAML file.")] = None,
    key: Annotated[str | None, Option(help="Default: from the author, year and title.")] = None,
    title: Annotated[
        str | None, Option(help="With a title, nothing is looked up or asked.")
    ] = None,
    author: Annotated[Many, Option(help="Repeat it for each author.")] = None,
    year: Annotated[str | None, Option(help="Of publication.")] = None,
    venue: Annotated[str | None, Option(help="The journal or conference.")] = None,
    doi: Annotated[str | None, Option(help="Bare or as a URL.")] = None,
    arxiv: Annotated[str | None, Option(help="Bare or as a URL.")] = None,
    theme: Annotated[Many, Option(help="Can be repeated.")] = None,
    dataset: Annotated[Many, Option(help="Can be repeated.")] = None,
    model: Annotated[Many, Option(help="Can be repeated.")] = None,
    participants: Annotated[str | None, Option(help="Their number.")] = None,
    field: Annotated[Many, Option(help="One of the review's fields, as in modality=text.")] = None,
    rate: Annotated[Many, Option(help="A verdict, as in H1=agreement. Can be repeated.")] = None,
    basis: Annotated[Many, Option(help="Its basis, as in H1='Larger models did better.'")] = None,
    rater: Rater = None,
    differs_from: DiffersOption = None,
    prompt: Annotated[
        bool | None,
        Option(
            help="Ask for what is missing. Default: on a terminal, if no verdict or title is given."
        ),
    ] = None,
) -> None:
    """Add a study: by prompts, by flags, from a YAML file, or from a DOI or arXiv id."""
    from litreview.cli import prompts
    from litreview.records import add_study, load_review

    review = load_review(all_recorded=False)
    citation = _given(title=title, authors=author, year=year, venue=venue, doi=doi, arxiv=arxiv)
    record = _given(
        key=key,
        participants=participants,
        themes=split_commas(theme),
        datasets=split_commas(dataset),
        models=split_commas(model),
        differs_from=split_commas(differs_from),
    )
    declared = review.settings.fields
    fields = pairs(field, "modality=text")
    record |= _given(
        fields={
            n: split_commas([v]) if n in declared and declared[n].multiple else v
            for n, v in fields.items()
        }
    )
    ratings = {name: {"verdict": verdict} for name, verdict in pairs(rate, "H1=agreement").items()}
    for name, text in pairs(basis, "H1='The reason.'").items():
        require_known("rated hypothesis", name, ratings)
        ratings[name]["basis"] = text
    if source and Path(source).suffix.lower() in (".yaml", ".yml"):
        if citation or record or ratings:
            raise LitreviewError("A YAML file is added as it is. Edit it instead of giving flags.")
        change = add_study(review, Path(source))
    else:
        citation, was_found = _looked_up(source, citation)
        if prompt is None:
            prompt = (
                not was_found if not sys.stdin.isatty() else not (was_found and (title or ratings))
            )
        if prompt:
            citation = citation if was_found else prompts.ask_citation(citation)
            record = prompts.ask_coding(review, record)
            ratings = ratings or prompts.ask_ratings(review)
        by_rater = {rater or next(iter(review.settings.raters)): ratings} if ratings else {}
        change = add_study(review, record | {"citation": citation, "ratings": by_rater})
    print(change.keys[0])
    say(f"Added '{change.keys[0]}'.")
    show_change(change)


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


def _looked_up(source: str | None, given: dict[str, Any]) -> tuple[dict[str, Any], bool]:
    """Complete a citation from its identifier, and say whether it now has a title."""
    identifier = source or given.get("doi") or given.get("arxiv")
    if not identifier:
        return given, "title" in given
    from litreview.bibliography.lookup import LookupFailed, identify, look_up

    given = given | identify(identifier)
    if "title" in given:
        return given, True
    try:
        found = look_up(identifier)
    except LookupFailed as error:
        say(f"{error} Enter the citation by hand.")
        return given, False
    say(f"Found: {found.title} ({found.year})")
    return found.model_dump(exclude_defaults=True) | given, True


def rate(
    key: Key,
    ratings: Annotated[
        Many,
        Argument(
            help="As in H1=agreement, or a risk of bias as in blinding=low. Without any: prompts."
        ),
    ] = None,
    basis: Annotated[str | None, Option(help="The reason, for a single rating.")] = None,
    source: Annotated[str | None, Option(help="Where it was read.")] = None,
    rater: Rater = None,
) -> None:
    """Set a study's verdicts and risks of bias."""
    from litreview.cli import prompts
    from litreview.records import load_review, rate_study

    review = load_review()
    require_known("key", key, review.store)
    if ratings and len(ratings) > 1 and "=" not in ratings[0]:
        ratings = [f"{ratings[0]}={' '.join(ratings[1:])}"]
    verdicts = pairs(ratings, "H1=agreement")
    if basis and len(verdicts) != 1:
        raise LitreviewError("--basis goes with a single rating.")
    given = {
        name: _given(verdict=verdict, basis=basis, source=source)
        for name, verdict in verdicts.items()
    }
    show_change(
        rate_study(
            review,
            key,
            given or prompts.ask_ratings(review) | prompts.ask_risks(review),
            rater=rater,
        )
    )


def effect(
    key: Key,
    estimand: Annotated[str, Option(help="What it estimates, as review.yaml names it.")],
    source: Annotated[str, Option(help="Where it is printed, such as 'Table 2'.")],
    value: Annotated[float | None, Option(help="On the estimand's own scale.")] = None,
    ratio: Annotated[float | None, Option(help="A ratio, for a log-ratio estimand.")] = None,
    percent: Annotated[
        float | None, Option(help="A percent gain, for a log-ratio estimand.")
    ] = None,
    r: Annotated[float | None, Option("--r", help="A correlation; give --n.")] = None,
    ci: Annotated[tuple[float, float] | None, Option(help="The 95% interval, as printed.")] = None,
    se: Annotated[float | None, Option(help="The standard error.")] = None,
    sd: Annotated[float | None, Option(help="The SD over the --n units.")] = None,
    n: Annotated[int | None, Option("--n", help="The number of units.")] = None,
    t: Annotated[float | None, Option("--t", help="A t statistic; give --df.")] = None,
    df: Annotated[float | None, Option(help="Its degrees of freedom.")] = None,
    groups: Annotated[
        tuple[int, int] | None, Option(help="Two independent groups' sizes, to turn t into g.")
    ] = None,
    p: Annotated[float | None, Option("--p", help="The exact two-sided p value.")] = None,
    over: Annotated[str, Option(help="The units that the uncertainty is over.")] = "participants",
    hypothesis: Annotated[str | None, Option(help="The hypothesis that it bears on.")] = None,
    label: Annotated[
        str | None, Option(help="What sets it apart from the study's other effects.")
    ] = None,
    dataset: Annotated[Many, Option(help="Default: all of the study's.")] = None,
    evidence: Annotated[
        str | None, Option(help="How directly it was read, if review.yaml lists kinds.")
    ] = None,
    replace: Annotated[
        bool, Option("--replace", help="Correct the study's effect of this estimand and label.")
    ] = False,
) -> None:
    """Add an effect to a study, as the paper prints it."""
    from litreview.records import add_effect, load_review
    from litreview.report.sections.studies import describe_effect
    from litreview.synthesis.effects import effect_row

    values = [
        (kind, v)
        for kind, v in (
            ("estimand", value),
            ("estimand", r),
            ("ratio", ratio),
            ("percent_gain", percent),
        )
        if v is not None
    ]
    if len(values) > 1 or (not values and t is None):
        raise LitreviewError("Give one of --value, --ratio, --percent and --r, or --t with --df.")
    review = load_review()
    known = review.settings.estimands.get(estimand)
    if known and (
        (r is not None and known.scale != "correlation")
        or (value is not None and known.exponentiate)
    ):
        remedy = "Give it with --ratio" if r is None else "Name an estimand that is a correlation"
        raise LitreviewError(f"'{estimand}' is a {known.scale.replace('_', ' ')}. {remedy}.")
    numbers = {"ci": ci, "se": se, "sd": sd, "n": n, "t": t, "df": df, "groups": groups, "p": p}
    data: dict[str, Any] = {name: number for name, number in numbers.items() if number is not None}
    data |= {"over": over} if data else {}
    data |= {"given_as": values[0][0], "value": values[0][1]} if values else {}
    data |= _given(
        estimand=estimand,
        source=source,
        hypothesis=hypothesis,
        label=label or estimand,
        datasets=split_commas(dataset),
        evidence=evidence,
    )
    change = add_effect(review, key, data, replace=replace)
    added = change.after.store[key].effects[-1]
    say(f"Added to '{key}': {describe_effect(change.after, effect_row(change.after, added))}")


def show(key: Key, format: FormatOption = Format.text) -> None:
    """Print a study's record."""
    from litreview.records import load_review

    review = load_review()
    require_known("key", key, review.store)
    record = review.store.as_it_stands(key)
    if format is Format.json:
        show_json(record.model_dump(mode="json", exclude_none=True))
    elif format is Format.text:
        from litreview.report.sections.studies import study_facts

        show_facts(study_facts(review, record).items)
    else:
        from litreview.bibliography.coding_export import coding_sheet
        from litreview.report.table import Table

        show_tables([Table(key, record.label, coding_sheet(review, [record]))], format)


def list_(
    text: Annotated[
        str | None, Argument(help="Words to find in the key, title, authors or abstract.")
    ] = None,
    sets: SetsOption = None,
    status: StatusOption = None,
    where: Annotated[
        Many, Option(help="As in dataset=narratives, year=2024, modality=text or H4=agreement.")
    ] = None,
    format: FormatOption = Format.text,
) -> None:
    """List studies, or with --status the candidates too."""
    from litreview.records import load_review
    from litreview.report.table import Table
    from litreview.synthesis import find_records, records_table

    review = load_review(results=False)
    find = partial(
        find_records, review, statuses=split_commas(status), where=where or (), text=text
    )
    records = find(sets=split_commas(sets))
    hidden = 0 if sets or status else len(find(sets=["all"])) - len(records)
    notes = [f"{hidden:,} more outside the default set; add --set all."] if hidden else []
    table = Table("records", f"{len(records):,} found", records_table(records), notes=notes)
    show_tables([table], format)


def rename(key: Key, new: Annotated[str, Argument(help="Its new key.")]) -> None:
    """Change a key, in its file's name and wherever the review refers to it."""
    from litreview.records import load_review, rename_study

    rename_study(load_review(), key, new)
    say(f"'{key}' is now '{new}'.")
