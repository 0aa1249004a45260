"""Recording a screener's decision on a record."""

from collections.abc import Sequence
from typing import cast, get_args

from litreview.errors import LitreviewError, require_known
from litreview.records.base import as_id, spelled_as_declared
from litreview.records.decisions import ROUNDS, Round, Standing, round_of
from litreview.records.draft import Change, Draft, editing
from litreview.records.review import Review
from litreview.records.study import Stage, Status, Study

_UNDECIDED = Standing("candidate")


def screen(
    review: Review,
    keys: Sequence[str],
    status: str,
    *,
    reason: str | None = None,
    stage: str | None = None,
    rater: str | None = None,
    resolve: bool = False,
    differs_from: Sequence[str] = (),
) -> Change:
    """Record one screener's decision on some records.

    Parameters
    ----------
    status : {"included", "shortlisted", "excluded", "candidate"}
        "shortlisted" passes them on title and abstract, and "candidate" takes the decision back.
    reason : str
        Why they are excluded, or that reason's number in review.yaml's list.
    stage : {"title_abstract", "retrieval", "full_text"}, optional
        Of an exclusion: by default, the stage that a record has reached. "candidate" with
        "full_text" takes back only the decision on that.
    rater : str, optional
        The screener. Where one person's decision is enough, it is the first rater by default.
    resolve : bool
        Whether it settles the stage, whatever the screeners decided.
    differs_from : list of str
        Included studies that they resemble and are not.
    """
    if (status == "excluded") != bool(reason):
        raise LitreviewError("An exclusion needs a reason, and nothing else takes one.")
    with editing(review) as draft:
        screener = screener_named(draft.review, rater)
        for key in keys:
            record = draft.get(key)
            if (head := draft.store.head(key)) != key:
                is_copy = draft.store.links.is_duplicate(record.identity)
                kind = "duplicate" if is_copy else "version"
                raise LitreviewError(f"'{key}' is a {kind} of '{head}'. Screen that one.")
            others = [draft.get(other).key for other in differs_from if other != key]
            told_apart = list(dict.fromkeys([*record.differs_from, *others]))
            draft.records[key] = record.model_copy(update={"differs_from": told_apart})
            reached = default_stage(draft, record, rater and screener) if reason else ROUNDS[0]
            own_stage = stage or reached
            decide(draft, key, screener, status, reason=reason, stage=own_stage, resolve=resolve)
        return draft.save()


def screener_named(review: Review, rater: str | None) -> str:
    """Return a rater's id, or the name of someone whose decisions were imported."""
    raters, rules = review.settings.raters, review.settings.screening
    if rater is None and rules.needs_several:
        raise LitreviewError(
            "In this review several screeners must agree, so say whose decisions these are: add "
            f"--rater with one of {', '.join(raters)}."
        )
    imported = sorted({event.by for event in review.store.events if event.by} - set(raters))
    name = spelled_as_declared(rater or next(iter(raters)), review.names["rater"])
    require_known("rater", name, [*raters, *imported])
    return str(name)


def default_stage(draft: Draft, record: Study, screener: str | None) -> Stage:
    """Return the stage that a record has reached.

    A named ``screener`` who has not seen an abstract that just one other has passed is still there.
    """
    decisions = draft.store.decisions
    standing = decisions.standing(record.identity, draft.store.unscreened(record))
    if standing.exclusion:
        return standing.exclusion.stage
    votes = decisions.votes(record.identity, "title_abstract")
    is_second_opinion = bool(screener) and len(votes) == 1 and screener not in votes
    is_second_opinion &= standing.status == "shortlisted"
    is_second_opinion &= not decisions.resolution(record.identity, "title_abstract")
    return "full_text" if standing.is_past_abstract and not is_second_opinion else "title_abstract"


def decide(
    draft: Draft,
    key: str,
    screener: str,
    status: str,
    *,
    stage: str = "title_abstract",
    reason: str | None = None,
    resolve: bool = False,
    ranked: bool = False,
) -> None:
    """Do ``screen`` to one record of a draft.

    The ``stage`` is that of an exclusion. If it is the full text, only that decision is taken back.
    """
    require_known("status", status, get_args(Status))
    require_known("stage", as_id(stage), get_args(Stage))
    record, decisions = draft.get(key), draft.store.decisions
    rules, stored = draft.review.settings.screening, draft.store.unscreened(record)
    before = decisions.standing(record.identity, stored)
    has_passed, n_events = before.is_past_abstract, len(draft.edit.events)
    if key in draft.store.filed and before == decisions.standing(record.identity, _UNDECIDED):
        stored = _UNDECIDED  # Its file only repeats the log.

    def log(action: str, stage: Stage, reason: str | None = None) -> None:
        # A resolution outranks any vote, so its author's next decision replaces it.
        earlier = decisions.resolution(record.identity, round_of(stage))
        resolves = resolve or bool(earlier and earlier.by == screener)
        draft.log(
            record,
            action=action,
            stage=stage,
            reason=reason,
            by=screener,
            resolves=resolves,
            ranked=ranked,
        )

    def withdraw(round: Round) -> None:
        earlier = decisions.resolution(record.identity, round)
        has_voted = screener in decisions.votes(record.identity, round) and not resolve
        if has_voted or (earlier and (resolve or earlier.by == screener)):
            log("undo", round)

    reason = rules.reason_meant(reason) if reason else None
    own_stage = cast(Stage, as_id(stage))
    if status == "candidate":
        for round in ROUNDS if own_stage == "title_abstract" else ROUNDS[1:]:
            withdraw(round)
    elif status == "shortlisted" or (status == "excluded" and own_stage == "title_abstract"):
        withdraw("full_text")
        log("include" if status == "shortlisted" else "exclude", "title_abstract", reason)
    else:
        if not has_passed:
            log("include", "title_abstract")
        if status == "included":
            log("include", "full_text")
        else:
            log("exclude", own_stage, reason)
    decides_alone = resolve or not rules.needs_several
    is_no_change = len(draft.edit.events) == n_events
    if status == "candidate" and is_no_change and before != _UNDECIDED and not decides_alone:
        raise LitreviewError(
            f"{screener} has no decision on '{key}' to take back. To make it a candidate again "
            "whatever is stored, add --resolve."
        )
    overrules = status == "shortlisted" and rules.needed("full_text") == 1
    if overrules or (decides_alone and status in ("candidate", "shortlisted")):
        # What was stored came of the decision that is gone, or is outranked by this one.
        stays_past = status == "candidate" and own_stage != "title_abstract" and has_passed
        is_logged = bool(decisions.votes(record.identity, "title_abstract"))
        stored = Standing("shortlisted" if stays_past and not is_logged else "candidate")
    bring_up_to_date(draft, key, stored)


def bring_up_to_date(draft: Draft, key: str, stored: Standing) -> None:
    """Give a record that the log includes a file, and keep a file's status that of the log."""
    record, store = draft.records[key], draft.store
    standing = store.decisions.standing(record.identity, stored)
    if standing.status == "included" and key in store and key not in store.filed:
        record = store.for_its_own_file(record)
    # A candidate's line is left alone, so that two screeners' branches never both change it.
    has_a_file = key in store.filed or standing.status == "included"
    draft.records[key] = record.model_copy(update=(standing if has_a_file else stored)._asdict())
    draft.decided[key] = None
