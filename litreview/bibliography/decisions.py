"""Screening decisions, in the notations in which Rayyan and ASReview put them into notes."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from litreview.bibliography.entries import Entry, Screened, Verdict

# Rayyan wrote true and false before it had "Maybe".
_FROM_RAYYAN: dict[str, Verdict] = {
    "included": "include", "excluded": "exclude", "maybe": "maybe",
    "true": "include", "false": "exclude",
}  # fmt: skip
_TO_RAYYAN = {"include": "Included", "exclude": "Excluded", "maybe": "Maybe"}
_FROM_ASREVIEW: dict[str, Verdict] = {"relevant": "include", "irrelevant": "exclude"}
_TO_ASREVIEW = {verdict: f"ASReview_{label}" for label, verdict in _FROM_ASREVIEW.items()}

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_VOTE = rf'({_QUOTED})\s*(?:=>|:)\s*"?((?i:{"|".join(_FROM_RAYYAN)}))\b"?'
_REASON = rf"({_QUOTED})=>({_QUOTED})"
# BibTeX's braces are gone by the time that a note is read.
_INCLUSION = re.compile(rf"RAYYAN-INCLUSION:\s*\{{?(?:\s*{_VOTE},?)*+ *(?:\}}|(?=\||$))", re.M)
_SHARED_REASONS = re.compile(r"RAYYAN-EXCLUSION-REASONS:(.*?)(?=\||RAYYAN-|USER-NOTES:|$)", re.M)
# Rayyan has one list of reasons for a record, so a screener's own needs a notation of ours.
_OWN_REASONS = re.compile(rf"LITREVIEW-REASONS: \{{(?:{_REASON}(?:, )?)*\}}")
_ASREVIEW = re.compile(r"\bASReview_(relevant|irrelevant|not_seen)\b")
_MARKUP_SIGN = re.compile("RAYYAN-|ASReview_")
_REMOVED = "\0"
_HOLE = re.compile(rf"[ |;]*(?:{_REMOVED}[ |;]*)+")


def with_decisions(entry: Entry) -> Entry:
    """Move the decisions in an entry's note to its ``decisions``.

    What is not understood stays in the note, as do Rayyan's labels.
    """
    if not entry.note or not _MARKUP_SIGN.search(entry.note):
        return entry
    decisions, note = _from_notes(entry.note)
    return replace(entry, note=note or None, decisions=decisions)


def as_notes(decisions: Sequence[Screened]) -> list[str]:
    """Write one record's decisions as notes, with ASReview's tag if the screeners agree."""
    verdicts = {decision.verdict for decision in decisions}
    tag = _TO_ASREVIEW.get(verdicts.pop()) if len(verdicts) == 1 else None
    # A decision that is nobody's is ASReview's tag. Failing that, it goes under an empty name.
    voters = [own for own in decisions if own.screener is not None or tag is None]
    rayyan = []
    if voters:
        votes = [(own.screener, _TO_RAYYAN[own.verdict]) for own in voters]
        rayyan.append(f"RAYYAN-INCLUSION: {_ruby_hash(votes)}")
    reasons = dict.fromkeys(o.reason for o in decisions if o.reason and o.verdict == "exclude")
    if reasons:
        rayyan.append(f"RAYYAN-EXCLUSION-REASONS: {_as_shared_reasons(list(reasons))}")
    notes = list(filter(None, (" | ".join(rayyan), tag)))
    told = voters or decisions
    read_back, _ = _from_notes("\n".join(notes))
    if [own.reason for own in read_back] != [own.reason for own in told]:
        pairs = [(own.screener, own.reason) for own in told]
        notes.append(f"LITREVIEW-REASONS: {_ruby_hash(pairs)}")
    return notes


def asreview_note(verdict: Verdict) -> str:
    """Return the note by which ASReview marks a record as included or excluded."""
    return _TO_ASREVIEW[verdict]


def _from_notes(note: str) -> tuple[tuple[Screened, ...], str]:
    """Return the decisions in a note, and the rest of it."""
    own_reasons = {
        _unquoted(name): _unquoted(reason)
        for markup in _OWN_REASONS.finditer(note)
        for name, reason in re.findall(_REASON, markup[0])
    }
    note = _OWN_REASONS.sub(_REMOVED, note)
    votes = [
        (_unquoted(name), _FROM_RAYYAN[word.lower()])
        for markup in _INCLUSION.finditer(note)
        for name, word in re.findall(_VOTE, markup[0])
    ]
    note = _INCLUSION.sub(_REMOVED, note)
    labels = [label for label in _ASREVIEW.findall(note) if label in _FROM_ASREVIEW]
    note = _ASREVIEW.sub(_REMOVED, note)
    # A label that is some screener's verdict came from our export. Another was given in ASReview.
    named = {verdict for _, verdict in votes}
    votes += [
        (None, verdict) for label in labels if (verdict := _FROM_ASREVIEW[label]) not in named
    ]
    verdicts = {verdict for _, verdict in votes}
    shared = None
    if "exclude" in verdicts:
        shared = ", ".join(filter(None, map(str.strip, _SHARED_REASONS.findall(note)))) or None
        note = _SHARED_REASONS.sub(_REMOVED, note)
    decisions = tuple(
        Screened(name, verdict, own_reasons.get(name, shared if verdict == "exclude" else None))
        for name, verdict in dict.fromkeys(votes)
    )
    return decisions, "\n".join(filter(None, map(_without_holes, note.split("\n"))))


def _without_holes(line: str) -> str:
    return " | ".join(filter(None, _HOLE.split(line)))


def _as_shared_reasons(reasons: list[str]) -> str:
    return " ".join(",".join(reasons).replace("|", "/").split())


def _ruby_hash(pairs: Sequence[tuple[str | None, str | None]]) -> str:
    return "{" + ", ".join(f"{_quoted(key)}=>{_quoted(value)}" for key, value in pairs) + "}"


def _quoted(text: str | None) -> str:
    return json.dumps(text or "", ensure_ascii=False)


def _unquoted(quoted: str) -> str | None:
    try:
        return str(json.loads(quoted)).strip() or None
    except ValueError:  # Ruby has escapes that JSON lacks, such as \#.
        return quoted[1:-1]
