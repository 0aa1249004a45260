"""Tables of screening: where screeners disagree, how well they agree, and what was merged."""

from collections import defaultdict
from itertools import combinations

import pandas as pd

from litreview.errors import LitreviewError
from litreview.records import Review, Study, doubtful_pairs
from litreview.records.decisions import ROUNDS
from litreview.records.log import Event
from litreview.stats.votes import weighted_kappa

_DUPLICATES = ["key", "relation", "of", "reason", "by", "search", "title", "other_title"]


def conflicts_table(review: Review) -> pd.DataFrame:
    """List each record and round on which screeners differ, the unsettled ones first.

    ``outcome`` is "conflict" until a resolution or a majority settles it.
    """
    store, rows = review.store, []
    decisions = store.decisions
    for identity, round in decisions.decided():
        votes = decisions.votes(identity, round)
        if identity not in store.keys_by_identity or len({v.action for v in votes.values()}) < 2:
            continue
        record, outcome = (
            store[store.keys_by_identity[identity]],
            decisions.outcome(identity, round),
        )
        resolution = decisions.resolution(identity, round)
        settled_by = (
            resolution.by if resolution else None if outcome.state == "conflict" else "majority"
        )
        said = "; ".join(describe_vote(votes[screener]) for screener in sorted(votes))
        rows.append((record.key, round, said, outcome.state, settled_by, record.citation.title))
    rows.sort(key=lambda row: (row[3] != "conflict", ROUNDS.index(row[1]), row[0]))
    columns = ["key", "stage", "decisions", "outcome", "settled_by", "title"]
    return pd.DataFrame(rows, columns=columns)


def describe_vote(vote: Event) -> str:
    """Write a decision as "ana: exclude (Not a trial)"."""
    return f"{vote.by}: {vote.action}" + (f" ({vote.reason})" if vote.reason else "")


def screener_agreement(review: Review) -> pd.DataFrame:
    """Give Cohen's kappa for each round and pair of screeners, before any resolution."""
    decisions = review.store.decisions
    shared: dict[tuple[str, str, str], list[tuple[int, int]]] = defaultdict(list)
    for identity, round in decisions.decided():
        votes = decisions.votes(identity, round)
        for first, second in combinations(sorted(votes), 2):
            one, other = (int(votes[name].action == "include") for name in (first, second))
            shared[round, first, second].append((one, other))
    rows = []
    for (stage, first, second), pairs in sorted(
        shared.items(), key=lambda own: own[0][0] != ROUNDS[0]
    ):
        row: dict[str, object] = {"stage": stage, "first": first, "second": second}
        row |= {"records": len(pairs), "same": sum(one == other for one, other in pairs)}
        try:
            kappa = weighted_kappa(*map(list, zip(*pairs, strict=True)))
            rows.append(row | {"kappa": kappa.kappa, "ci_low": kappa.ci[0], "ci_high": kappa.ci[1]})
        except LitreviewError:  # As when both excluded every record.
            rows.append(row)
    columns = ["stage", "first", "second", "records", "same", "kappa", "ci_low", "ci_high"]
    return pd.DataFrame(rows, columns=columns)


def duplicates_table(review: Review) -> pd.DataFrame:
    """List the doubtful pairs, and then every record that is a duplicate or report of another."""
    store = review.store
    rows: list[tuple[Study, str, Study, str, str | None]] = [
        (record, "doubtful", other, reason, None)
        for record, other, reason in doubtful_pairs(review)
    ]
    for identity, link in store.links.joined.items():
        record = store[store.keys_by_identity[identity]]
        head = store[store.head(record.key)]
        rows.append((record, link.action, head, link.reason or "", link.by))
    return pd.DataFrame(
        [
            (
                record.key, relation, other.key, reason or None, by,
                record.found[0].search if record.found else None,
                record.citation.title, other.citation.title,
            )
            for record, relation, other, reason, by in rows
        ],
        columns=_DUPLICATES,
    )  # fmt: skip
