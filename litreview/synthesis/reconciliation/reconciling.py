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
from litreview.synthesis.effects import is_of_lead_modality, reported_effects
from litreview.synthesis.reconciliation import answers, conclusions, reruns
from litreview.synthesis.reconciliation.comparisons import compare
from litreview.synthesis.reconciliation.conclusions import Conclusion
from litreview.synthesis.reconciliation.confirmation import confirmations
from litreview.synthesis.reconciliation.effects import (
    REPLICATES,
    WORKING,
    effects_of_runs,
    effects_of_tables,
)
from litreview.synthesis.reconciliation.factors import factor_tests
from litreview.synthesis.reconciliation.outcomes import UNINFORMATIVE
from litreview.synthesis.reconciliation.pools import RERUN, family_pools, pools
from litreview.synthesis.reconciliation.repeated_models import once_per_model
from litreview.synthesis.reconciliation.signal import FAILED, signal_tests
from litreview.synthesis.reconciliation.studies import middle_half, study_lines
from litreview.synthesis.votes.sentences import by_other_raters, firmness, literature
from litreview.synthesis.votes.tally import Tally, counts_by_rater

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
    ``factors`` tests what makes results differ, and ``studies`` has a line for every rated cell.
    """

    conclusions: list[Conclusion]
    verdicts: pd.DataFrame
    raters: pd.DataFrame
    studies: pd.DataFrame
    reported: pd.DataFrame
    reruns: pd.DataFrame
    signal: pd.DataFrame
    datasets: pd.DataFrame
    participants: pd.DataFrame
    pooled: pd.DataFrame
    members: pd.DataFrame
    families: pd.DataFrame
    comparisons: pd.DataFrame
    variants: pd.DataFrame
    factors: pd.DataFrame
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
    ours = reruns.with_outcomes(effects_of_runs(review).dropna(subset="hypothesis"))
    ours["counted"] &= ours["scale"] != "descriptive"
    counted, tests = ours[ours["counted"]], signal_tests(review)
    primary = reruns.with_signal(counted[counted["variant"] == PRIMARY], tests)
    distinct, repeats = once_per_model(primary)
    datasets = reruns.by_dataset(review, distinct)
    informative = datasets[datasets["outcome"] != UNINFORMATIVE]
    poolable = reported[(reported["unpooled"] == "") & _is_like_a_rerun(reported, primary)]
    pooled, members = pools(review, poolable, informative[informative["leads"]])
    tested = datasets[["hypothesis", "dataset", "modality"]].drop_duplicates()
    comparisons = compare(review, reported, informative, pooled[pooled["side"] == RERUN])
    standing = reruns.with_signal(ours[ours["status"] != STALE], tests)
    descriptions = _descriptions(review, standing)
    result = Reconciliation(
        conclusions=[],
        verdicts=tally.summary().drop(columns="chance"),
        raters=counts_by_rater(review, sets=sets),
        studies=study_lines(review, sets, reported, comparisons, descriptions),
        reported=reported,
        reruns=primary.drop(columns=WORKING),
        signal=tested.astype(object).merge(tests.astype({"dataset": object, "modality": object})),
        datasets=datasets.drop(columns=REPLICATES),
        participants=reruns.by_participant(datasets),
        pooled=pooled,
        members=members,
        families=family_pools(review, distinct),
        comparisons=comparisons,
        variants=reruns.specification_curve(counted),
        factors=factor_tests(standing, effects_of_tables(review)),
        confirmations=confirmations(review, ours),
        checks=ours[~ours["counted"]].drop(columns=WORKING),
    )
    to_undo = tally.fragility().set_index(["hypothesis", "unit"])["changed_verdicts"]
    found = []
    for hypothesis in tally.votes:
        own = _conclude(review, result.only(hypothesis), to_undo[hypothesis].to_dict())
        own.reruns.extend(repeats.loc[repeats["hypothesis"] == hypothesis, "sentence"])
        described = descriptions[descriptions["hypothesis"] == hypothesis]
        own.reruns.extend(
            f"Over models and informative datasets, the {review.settings.estimand_label(str(name))}"
            f" is {middle_half(values)}."
            for name, values in described.groupby("estimand")["value"]
        )
        found.append(own)
    return replace(result, conclusions=found)


def _descriptions(review: Review, effects: pd.DataFrame) -> pd.DataFrame:
    """Keep the evidence's descriptive effects, such as peaks' depths, on informative datasets."""
    runs = replications_of(review).items()
    evidence = [name for name, run in runs if run.result and run.result.is_evidence]
    is_kept = effects["replication"].isin(evidence) & (effects["scale"] == "descriptive")
    is_kept &= (effects["variant"] == PRIMARY) & (effects["signal"] != FAILED) & effects["pool"]
    is_kept &= is_of_lead_modality(review, effects)
    return effects[is_kept].drop_duplicates([*reruns.KEY, "subject"]).dropna(subset="value")


def _conclude(review: Review, own: Reconciliation, to_undo: dict[str, int]) -> Conclusion:
    (votes,) = own.verdicts.to_dict("records")
    pooled, members = (table[table["side"] == RERUN] for table in (own.pooled, own.members))
    hypothesis = review.settings.hypotheses[votes["hypothesis"]]
    needs = hypothesis.needs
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
            *answers.factor_sentences(needs, own.factors),
            *caveats,
        ],
        stale,
        other_raters=by_other_raters(review, votes, own.raters) or None,
        size=answers.size_in_words(review, needs, own.datasets, pooled, members),
        confirmation=answers.confirmation_in_words(needs, own.confirmations),
        disagreement=hypothesis.disagreement,
    )


def _is_like_a_rerun(reported: pd.DataFrame, ours: pd.DataFrame) -> "pd.Series[bool]":
    """A raw difference means something only beside others of its estimand, so ours must have it."""
    is_shared = (reported["scale"] == "difference") & reported["estimand"].isin(ours["estimand"])
    return (reported["scale"] == "log_ratio") | is_shared
