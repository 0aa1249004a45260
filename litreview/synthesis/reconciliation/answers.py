"""The answer to a hypothesis in plain words: how large, on what, and whether it was confirmed."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from litreview.experiments.spec import PRIMARY
from litreview.formatting import (
    count,
    listed,
    parameter_range,
    percent_with_interval,
    with_interval,
)
from litreview.records import Review
from litreview.synthesis.reconciliation import confirmation, factors
from litreview.synthesis.reconciliation.conclusions import what_it_rests_on
from litreview.synthesis.reconciliation.outcomes import (
    INCONCLUSIVE,
    OPPOSES,
    SUPPORTS,
    UNINFORMATIVE,
)

_VERDICTS = {SUPPORTS: "supported", OPPOSES: "opposed", INCONCLUSIVE: INCONCLUSIVE}


def size_in_words(
    review: Review,
    needs: Sequence[str],
    datasets: pd.DataFrame,
    pooled: pd.DataFrame,
    members: pd.DataFrame,
) -> str | None:
    """Give each needed estimand's pool, or without one its datasets, and what that rests on."""
    leading = datasets[datasets["leads"] & (datasets["outcome"] != UNINFORMATIVE)]
    sentences = []
    for estimand in needs or leading["estimand"].unique():
        own = leading[leading["estimand"] == estimand]
        pools = pooled[pooled["estimand"] == estimand].dropna(subset="value").to_dict("records")
        found = [f"{_estimate(row)} over {_cohorts(row)}" for row in pools]
        used = own.dropna(subset="se") if pools else own
        found = found or [f"{_estimate(row)} on {row['dataset']}" for row in own.to_dict("records")]
        if sizes := [size for ends in used["parameters"].dropna() for size in ends]:
            found[-1] += f", for models of {parameter_range(min(sizes), max(sizes))} parameters"
        if found and (lacking := sorted(set(leading["dataset"]) - set(used["dataset"]))):
            found[-1] += f", without {listed(lacking)}, for which there is no such figure"
        if found:
            label = review.settings.estimand_label(estimand)
            sentences.append(f"{label[0].upper()}{label[1:]}: {listed(found)}.")
        for pool in (own for own in pools if own["outcome"] in (SUPPORTS, OPPOSES)):
            sentences += what_it_rests_on(pool, members[members["estimand"] == estimand])
    return " ".join(sentences) or None


def _estimate(row: dict[Any, Any]) -> str:
    if row["judged_on"] == "ratio":
        return percent_with_interval(row["value"], row["ci_low"], row["ci_high"])
    prefix = "difference_" if pd.isna(row["se"]) else ""
    numbers = (row[f"{prefix}{name}"] for name in ("value", "ci_low", "ci_high"))
    return f"a difference of {with_interval(*numbers)}"


def _cohorts(pool: dict[Any, Any]) -> str:
    cohorts, people = count(pool["clusters"], "cohort"), pool["participants"]
    return (
        cohorts if pd.isna(people) else f"{cohorts} of {count(people, 'person', 'people')} in all"
    )


def confirmation_in_words(needs: Sequence[str], confirmations: pd.DataFrame) -> str | None:
    """Report each confirmation by its first prediction for each needed estimand, and count all."""
    sentences = []
    for name, own in confirmations.groupby("replication", sort=False):
        if own["value"].isna().all():
            sentences.append(f"{name} is {own['outcome'].iloc[0]}, so nothing is confirmed by it.")
            continue
        main = own[(own["variant"] == PRIMARY) & own["estimand"].isin(needs)]
        main = main.drop_duplicates("estimand") if len(main) else own
        people = " with the same participants" * bool((main["participants"] == "recorded").all())
        found = [
            f"'{row['prediction']}' was {row['outcome']}, at {confirmation.found_in_words(row)}"
            for row in main.to_dict("records")
        ]
        sentence = f"On {own['dataset'].iloc[0]}{people}, the prediction {', and '.join(found)}."
        if len(own) > len(main):
            outcomes = own["outcome"].value_counts()
            tally = listed([f"{n} {outcome}" for outcome, n in outcomes.items()])
            sentence += f" Of all {len(own)} predictions: {tally}."
        sentences.append(sentence)
    return " ".join(sentences) or None


def factor_sentences(needs: Sequence[str], tests: pd.DataFrame) -> Iterator[str]:
    """Say whether slopes change with size, and which protocols change a dataset's outcome."""
    tests = tests[tests["estimand"].isin(needs)] if needs else tests
    by_size = tests.loc[tests["factor"] == factors.SIZE, "finding"]
    if len(by_size):
        falls, rises = ((by_size == own).sum() for own in (factors.LOWERS, factors.RAISES))
        yield (
            f"In {count(len(by_size), 'test')} within a dataset, the slope clearly falls with size"
            f" in {falls} and rises in {rises}."
        )
    ours = tests[tests["source"] == factors.RERUNS].dropna(subset="outcome_after")
    flipped = ours[ours["outcome_before"] != ours["outcome_after"]]
    flips = [
        f"on {row.dataset}, '{row.factor}' turns {row.estimand} from"
        f" {_VERDICTS[str(row.outcome_before)]} to {_VERDICTS[str(row.outcome_after)]}"
        for row in flipped.itertuples()
    ]
    if flips:
        n_clear = flipped["finding"].isin([factors.RAISES, factors.LOWERS]).sum()
        yield (
            f"Protocols that change a dataset's outcome: {'; '.join(flips)}. The effect itself"
            f" clearly changes in {n_clear} of these."
        )
    elif len(ours):
        yield "No other protocol changes a dataset's outcome."
