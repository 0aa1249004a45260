"""What the studies say, beside what the reruns found."""

from dataclasses import dataclass, fields, replace

import pandas as pd

from litreview.errors import require_known
from litreview.experiments.replications import replications_of
from litreview.experiments.spec import PRIMARY
from litreview.experiments.status import NOT_CHECKED, OUTDATED, STALE, Standing
from litreview.formatting import listed
from litreview.records import Review
from litreview.records.review import Sets
from litreview.records.settings import ALL_STUDIES, DEFAULT_SET
from litreview.stats.bayes import mean_bayes_factor
from litreview.synthesis.effects import reported_effects
from litreview.synthesis.reconciliation import conclusions, reruns
from litreview.synthesis.reconciliation.comparisons import compare
from litreview.synthesis.reconciliation.conclusions import Conclusion
from litreview.synthesis.reconciliation.confirmation import confirmations
from litreview.synthesis.reconciliation.effects import REPLICATES, effects_with_replicates
from litreview.synthesis.reconciliation.outcomes import UNINFORMATIVE
from litreview.synthesis.reconciliation.pools import RERUN, pools
from litreview.synthesis.reconciliation.repeated_models import once_per_model
from litreview.synthesis.reconciliation.signal import signal_tests
from litreview.synthesis.votes.sentences import firmness, literature
from litreview.synthesis.votes.tally import Tally

CONCEPTUAL = (
    "The reruns are conceptual replications: they use other data or smaller models than the "
    "studies did, and hold only for the models named. An inconclusive result neither contradicts "
    "nor confirms a report."
)


@dataclass(frozen=True)
class Reconciliation:
    """Tables that each have a ``hypothesis`` column, and the conclusions drawn from them.

    ``reported`` covers every recorded study, since few report a number. ``checks`` holds the
    effects that are descriptive, stale or not evidence. ``signal`` has the test that admits
    a dataset, and ``members`` each pool's weights and its estimate without each member.
    ``confirmations`` has each prediction that was made before its data were seen, and its outcome.
    """

    conclusions: list[Conclusion]
    verdicts: pd.DataFrame
    reported: pd.DataFrame
    reruns: pd.DataFrame
    signal: pd.DataFrame
    datasets: pd.DataFrame
    participants: pd.DataFrame
    pooled: pd.DataFrame
    members: pd.DataFrame
    comparisons: pd.DataFrame
    variants: pd.DataFrame
    confirmations: pd.DataFrame
    checks: pd.DataFrame

    @property
    def tables(self) -> dict[str, pd.DataFrame]:
        """The tables by name."""
        return {field.name: getattr(self, field.name) for field in fields(self)[1:]}

    def bayes_factors(self) -> pd.DataFrame:
        """Weigh each dataset's mean raw difference over its participants against zero.

        The stimuli are taken as fixed, so these claim less than the intervals do.
        """
        same = [*reruns.KEY, "dataset", "modality"]
        informative = self.datasets.loc[self.datasets["outcome"] != UNINFORMATIVE, same]
        kept = self.participants.merge(informative) if len(self.participants) else self.participants
        rows = [
            (*key, len(own), int((own > 0).sum()), mean_bayes_factor(own))
            for key, own in kept.groupby(same)["difference_value"]
        ]
        return pd.DataFrame(rows, columns=[*same, "participants", "above_zero", "bayes_factor"])

    def only(self, hypothesis: str) -> "Reconciliation":
        """Keep one hypothesis."""
        require_known("hypothesis", hypothesis, self.verdicts["hypothesis"])
        tables = {name: t[t["hypothesis"] == hypothesis] for name, t in self.tables.items()}
        return Reconciliation([c for c in self.conclusions if c.hypothesis == hypothesis], **tables)


def reconcile(
    review: Review, *, sets: Sets = DEFAULT_SET, rater: str | None = None
) -> Reconciliation:
    """Set the verdicts of ``sets``, the reported effects and the reruns side by side."""
    tally = Tally(review, sets=sets, rater=rater)
    reported = reported_effects(review, sets=ALL_STUDIES).dropna(subset="hypothesis")
    ours = reruns.with_outcomes(effects_with_replicates(review).dropna(subset="hypothesis"))
    ours["counted"] &= ours["scale"] != "descriptive"
    counted, tests = ours[ours["counted"]], signal_tests(review)
    primary = reruns.with_signal(counted[counted["variant"] == PRIMARY], tests)
    distinct, repeats = once_per_model(primary)
    datasets = reruns.by_dataset(review, distinct)
    informative = datasets[datasets["outcome"] != UNINFORMATIVE]
    poolable = reported[(reported["unpooled"] == "") & _is_like_a_rerun(reported, primary)]
    pooled, members = pools(review, poolable, informative[informative["leads"]])
    tested = datasets[["hypothesis", "dataset", "modality"]].drop_duplicates()
    result = Reconciliation(
        conclusions=[],
        verdicts=tally.summary().drop(columns="chance"),
        reported=reported,
        reruns=primary.drop(columns=REPLICATES),
        signal=tested.astype(object).merge(tests.astype({"dataset": object, "modality": object})),
        datasets=datasets.drop(columns=REPLICATES),
        participants=reruns.by_participant(datasets),
        pooled=pooled,
        members=members,
        comparisons=compare(review, reported, informative, pooled[pooled["side"] == RERUN]),
        variants=reruns.specification_curve(counted),
        confirmations=confirmations(review, ours),
        checks=ours[~ours["counted"]].drop(columns=REPLICATES),
    )
    to_undo = tally.fragility().set_index(["hypothesis", "unit"])["changed_verdicts"]
    found = []
    for hypothesis in tally.votes:
        own = _conclude(review, result.only(hypothesis), to_undo[hypothesis].to_dict())
        own.reruns.extend(repeats.loc[repeats["hypothesis"] == hypothesis, "sentence"])
        found.append(own)
    return replace(result, conclusions=found)


def _conclude(review: Review, own: Reconciliation, to_undo: dict[str, int]) -> Conclusion:
    (votes,) = own.verdicts.to_dict("records")
    pooled, members = (table[table["side"] == RERUN] for table in (own.pooled, own.members))
    needs = review.settings.hypotheses[votes["hypothesis"]].needs
    runs = {
        name: run
        for name, run in replications_of(review).items()
        if run.result and (run.result.is_evidence or run.study)
        if any(effect.hypothesis == votes["hypothesis"] for effect in run.result.effects)
    }
    stale = [name for name, run in runs.items() if run.status == STALE]
    with_caveat: dict[Standing, list[str]] = {}
    for name, run in runs.items():
        if run.status in (OUTDATED, NOT_CHECKED):
            with_caveat.setdefault(run.standing, []).append(name)
    caveats = [
        f"{listed(names)} {'is' if len(names) == 1 else 'are'} counted, though {own.status}: "
        f"{own.because}."
        for own, names in with_caveat.items()
    ]
    return Conclusion(
        votes["hypothesis"],
        literature(votes),
        firmness(votes, to_undo),
        conclusions.headline(needs, own.datasets, pooled, stale),
        [
            *conclusions.pool_sentences(review, own.datasets, pooled, members),
            *conclusions.dataset_sentences(review, own.datasets),
            *conclusions.variant_sentences(own.variants),
            *caveats,
        ],
        stale,
    )


def _is_like_a_rerun(reported: pd.DataFrame, ours: pd.DataFrame) -> "pd.Series[bool]":
    """A raw difference means something only beside others of its estimand, so ours must have it."""
    is_shared = (reported["scale"] == "difference") & reported["estimand"].isin(ours["estimand"])
    return (reported["scale"] == "log_ratio") | is_shared
