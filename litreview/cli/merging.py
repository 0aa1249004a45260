"""The commands `study merge` and `study split`."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from litreview.cli.keys import QUIT, ask_key
from litreview.cli.output import say, show_change, show_tables, show_text
from litreview.errors import LitreviewError

if TYPE_CHECKING:
    from litreview.records import Review
    from litreview.records.draft import Draft
    from litreview.records.merging import Doubt

_By = Annotated[str | None, Option(help="Who decides this. Default: the first rater.")]
_MOST_LETTERS = 300


def merge(
    kept: Annotated[
        str | None, Argument(help="The record that stays. Without any: each doubtful pair in turn.")
    ] = None,
    other: Annotated[str | None, Argument(help="Its duplicate.")] = None,
    report: Annotated[
        bool, Option("--report", help="It is no duplicate, but another report of the same study.")
    ] = False,
    rater: _By = None,
) -> None:
    """Join two records that are one paper or one study. Nothing is deleted."""
    from litreview.records import load_review, merge_records

    review = load_review(all_recorded=False)
    if kept is None:
        _settle_in_turn(review, rater)
    elif other is None:
        raise LitreviewError("Name two records: the one that stays, and then its duplicate.")
    else:
        change = merge_records(review, kept, other, as_report=report, rater=rater)
        what = "another report" if report else "a duplicate"
        say(f"'{other}' is {what} of '{kept}'. 'litreview study split {other}' undoes that.")
        show_change(change)


def split(
    key: Annotated[str, Argument(help="A duplicate or report, or the record that has them.")],
    rater: _By = None,
) -> None:
    """Undo a merge, whether an import or a person made it."""
    from litreview.records import load_review, split_record

    change = split_record(load_review(all_recorded=False), key, rater=rater)
    say(f"Now apart: {', '.join(change.keys)}.")
    show_change(change)


def _settle_in_turn(review: "Review", rater: str | None) -> None:
    from litreview.records import Change, doubtful_pairs, load_review
    from litreview.records.live_draft import LiveDraft
    from litreview.records.merging import author_named, join, tell_apart

    by, doubts, n_settled = author_named(review, rater), doubtful_pairs(review), 0
    live = LiveDraft(review.root, follows_the_log=True)
    question = "[d]uplicates, [r]eports of one study, [n]either, s[k]ip or [q]uit"
    for number, doubt in enumerate(doubts, start=1):
        keys = doubt.other.key, doubt.record.key
        if _is_settled(live.draft, doubt):
            continue  # By way of a third record.
        say(f"\nPair {number:,} of {len(doubts):,}: {doubt.reason}.")
        _show_differences(doubt)
        if (answer := ask_key(question, ["d", "r", "n", "k", QUIT])) == QUIT:
            break
        if answer == "k":
            continue
        try:
            with live.editing() as draft:
                if _is_settled(draft, doubt):
                    raise LitreviewError("A colleague has settled this pair in the meantime.")
                if answer == "n":
                    tell_apart(draft, doubt.record.key, doubt.other.key, by)
                else:
                    join(draft, *keys, by, as_report=answer == "r", either_way=True)
            n_settled += 1
        except LitreviewError as error:
            say(f"{error}\nIt is left as it was.")
    say(f"{n_settled:,} of {len(doubts):,} doubtful pairs are settled.")
    show_change(Change(review, load_review(review.root, all_recorded=False), []))


def _is_settled(draft: "Draft", doubt: "Doubt") -> bool:
    links = draft.store.links
    one, other = links.head(doubt.record.identity), links.head(doubt.other.identity)
    return one == other or links.are_apart(one, other)


def _show_differences(doubt: "Doubt") -> None:
    import pandas as pd

    from litreview.report.table import Table

    def text(value: object) -> str:
        return ("; ".join(value) if isinstance(value, list) else str(value or ""))[:_MOST_LETTERS]

    first, second = doubt.other, doubt.record
    rows = [
        (name, text(value), text(getattr(second.citation, name)))
        for name, value in first.citation
        if value != getattr(second.citation, name) and name != "keywords"
    ]
    if first.status != second.status:
        rows.append(("status", first.status, second.status))
    if first.citation.title == second.citation.title:
        show_text(first.citation.title)
    table = pd.DataFrame(rows, columns=["field", "first", "second"])
    headings = {"first": first.key, "second": second.key}
    show_tables([Table("differences", "What differs", table, headings=headings)])
