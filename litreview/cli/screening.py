"""The command `screen`: by key, in turn, or through the conflicts."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from litreview.cli.keys import QUIT, ask_key
from litreview.cli.options import DiffersOption, split_commas
from litreview.cli.output import say, show_change, show_highlighted, show_text
from litreview.errors import LitreviewError, require_known

if TYPE_CHECKING:
    from litreview.records import Review, Study
    from litreview.records.decisions import Round
    from litreview.screening.session import Session

_NOT_RELEVANT, _NOT_RETRIEVED = "Not relevant", "Not retrieved"
_SHORTEST_TERM = 5


def screen(
    keys: Annotated[
        list[str] | None,
        Argument(help="The records. Without any: each undecided one in turn, the likeliest first."),
    ] = None,
    include: Annotated[bool, Option("--include", help="Count them from now on.")] = False,
    exclude: Annotated[
        str | None, Option(help="Exclude them, for this reason or the reason of this number.")
    ] = None,
    shortlist: Annotated[
        bool, Option("--shortlist", help="They pass on title and abstract; the full text is next.")
    ] = False,
    undo: Annotated[bool, Option("--undo", help="Take your decision on them back.")] = False,
    stage: Annotated[
        str | None,
        Option(
            help="Of an exclusion, or to screen in turn: title_abstract, retrieval or full_text."
        ),
    ] = None,
    rater: Annotated[
        str | None, Option(help="Who is screening. The others' decisions stay hidden.")
    ] = None,
    resolve: Annotated[
        bool,
        Option("--resolve", help="Overrule the screeners. Without records: each conflict in turn."),
    ] = False,
    differs_from: DiffersOption = None,
) -> None:
    """Include or exclude candidates, alone or as one of several screeners."""
    from litreview import records

    review = records.load_review(all_recorded=False)
    decisions = {
        "included": include,
        "excluded": exclude,
        "shortlisted": shortlist,
        "candidate": undo,
    }
    chosen = [status for status, is_chosen in decisions.items() if is_chosen]
    if not keys and not chosen:
        done = (_resolve_in_turn if resolve else _screen_in_turn)(review, rater, _rounds(stage))
        say(", ".join(f"{n} {status}" for status, n in done.items()) or "Nothing was decided.")
        show_change(
            records.Change(review, records.load_review(review.root, all_recorded=False), [])
        )
        return
    if not keys or len(chosen) != 1:
        raise LitreviewError(
            "Name the records, and give one of --include, --exclude REASON, --shortlist and --undo."
        )
    change = records.screen(
        review,
        keys,
        chosen[0],
        reason=exclude,
        stage=stage,
        rater=rater,
        resolve=resolve,
        differs_from=split_commas(differs_from),
    )
    say(f"{chosen[0].capitalize()}: {', '.join(keys)}.")
    standing = {key: change.after.store.standing(key).status for key in keys}
    if review.settings.screening.needs_several and not resolve:
        # Saying which of them are now settled would tell what the others have decided.
        say("A decision stands once enough screeners agree. 'litreview table conflicts' compares.")
    elif pending := [key for key, status in standing.items() if status != chosen[0]]:
        say(
            f"That is recorded, and does not settle {', '.join(pending)}, where other screeners"
            " have a say. 'litreview table conflicts' lists any disagreement."
        )
    if change.before.studies != change.after.studies:
        show_change(change)


def _rounds(stage: str | None) -> "Sequence[Round]":
    from litreview.records.base import as_id
    from litreview.records.decisions import ROUNDS, round_of

    require_known("stage", as_id(stage or ROUNDS[0]), (*ROUNDS, "retrieval"))
    return [round_of(as_id(stage))] if stage else ROUNDS


def _screen_in_turn(review: "Review", rater: str | None, rounds: "Sequence[Round]") -> Counter[str]:
    from litreview.screening.session import Session

    for rule in review.settings.eligibility:
        say(f"Eligible: {rule}")
    done: list[str] = []
    for round in rounds:
        # Full texts take fetching, so they come in turn only once no abstract was waiting.
        with Session(review, rater=rater, round=round) as session:
            if session.n_waiting:
                _go_through(session, done)
                break
    return Counter(done)


def _go_through(session: "Session", done: list[str]) -> None:
    from litreview.records import InvalidRecords

    settings, terms = session.review.settings, _terms(session.review)
    passes = {"s": "[s]hortlist"} if session.round == "title_abstract" else {"n": "[n]ot retrieved"}
    choices = passes | {
        "i": "[i]nclude",
        "e": "[e]xclude",
        "k": "s[k]ip",
        "u": "[u]ndo",
        QUIT: "[q]uit",
    }
    while record := session.next():
        say(f"\n{_progress(session)}")
        _show(record, terms)
        answer, reason = _ask(choices, settings.screening.reasons, session.round)
        if answer == QUIT:
            return
        if answer == "k":
            session.skip()
        elif answer == "u":
            say(f"Undone: {done.pop()}." if session.undo() else "There is nothing to undo.")
        else:
            status = {"s": "shortlisted", "i": "included"}.get(answer, "excluded")
            try:
                session.decide(status, reason=reason, retrieved=answer != "n")
                done.append(status)
            except InvalidRecords as error:
                say(f"{error}\nIt is left undecided.")
                session.skip()


def _ask(choices: dict[str, str], reasons: list[str], round: "Round") -> tuple[str, str | None]:
    """Return the key that was pressed, with the reason if it excludes."""
    from litreview.cli.prompts import ask

    numbered = {str(number): reason for number, reason in enumerate(reasons[:9], start=1)}
    if round == "title_abstract":  # PRISMA asks for reasons only of full texts.
        numbered = {"x": _NOT_RELEVANT} | numbered
    if numbered:
        say("Exclude as: " + "  ".join(f"[{key}] {reason}" for key, reason in numbered.items()))
    answer = ask_key(", ".join(choices.values()), [*choices, *numbered])
    if answer == "e":
        try:
            return answer, ask("Reason", str, required=True)
        except LitreviewError:  # The input has ended. Earlier decisions are saved.
            return QUIT, None
    return answer, _NOT_RETRIEVED if answer == "n" else numbered.get(answer)


def _progress(session: "Session") -> str:
    what = "abstracts" if session.round == "title_abstract" else "full texts"
    text = f"{session.n_waiting:,} {what} left."
    if (remaining := session.remaining()) and remaining.at_most < session.n_waiting:
        text += f" Probably at most {remaining.at_most:,} of the unread are relevant."
        text += " You have probably found 95% of the relevant ones." * remaining.can_stop
    return text


def _show(record: "Study", terms: list[str]) -> None:
    from litreview.report.sections.studies import reference

    citation = record.citation
    show_highlighted(f"{record.key}: {reference(citation)}", terms, bold=True)
    show_highlighted(citation.abstract or "No abstract.", terms)
    if citation.keywords:
        show_highlighted(f"Keywords: {'; '.join(citation.keywords)}", terms)


def _terms(review: "Review") -> list[str]:
    """Return the terms to highlight: those listed, and the telling words of the criteria."""
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    from litreview.records.keys import plain_words

    settings = review.settings
    words = plain_words(" ".join([settings.question or "", *settings.eligibility]))
    telling = [w for w in words if len(w) >= _SHORTEST_TERM and w not in ENGLISH_STOP_WORDS]
    return [*settings.screening.highlight, *(word.removesuffix("s") for word in telling)]


def _resolve_in_turn(
    review: "Review", rater: str | None, rounds: "Sequence[Round]"
) -> Counter[str]:
    from litreview.records.deciding import decide, screener_named
    from litreview.records.live_draft import LiveDraft
    from litreview.synthesis import conflicts_table

    by, terms, done = screener_named(review, rater), _terms(review), Counter[str]()
    live = LiveDraft(review.root, follows_the_log=True)
    conflicts = conflicts_table(review).query("outcome == 'conflict'").to_dict("records")
    conflicts = [row for row in conflicts if row["stage"] in rounds]
    for number, row in enumerate(conflicts, start=1):
        is_abstract = row["stage"] == "title_abstract"
        key, status = ("s", "shortlisted") if is_abstract else ("i", "included")
        say(f"\nConflict {number:,} of {len(conflicts):,}, at the stage {row['stage']}.")
        _show(review.store.as_it_stands(row["key"]), terms)
        show_text(row["decisions"])
        choices = {key: "[s]hortlist" if is_abstract else "[i]nclude", "e": "[e]xclude"}
        choices |= {"k": "s[k]ip", QUIT: "[q]uit"}
        answer, reason = _ask(choices, review.settings.screening.reasons, row["stage"])
        if answer == QUIT:
            break
        if answer == "k":
            continue
        status = status if answer == key else "excluded"
        try:
            with live.editing() as draft:
                stage, identity = row["stage"], draft.get(row["key"]).identity
                if draft.store.decisions.outcome(identity, stage).state != "conflict":
                    raise LitreviewError("A colleague has settled this one in the meantime.")
                decide(draft, row["key"], by, status, stage=stage, reason=reason, resolve=True)
            done[status] += 1
        except LitreviewError as error:
            say(f"{error}\nIt is left as it was.")
    return done
