"""Methods, written from what was actually run, with references and credits."""

from collections.abc import Iterator, Sequence

from litreview import __version__
from litreview.formatting import count, listed
from litreview.records import Review
from litreview.report.document import Facts, Section, present
from litreview.report.sections.credits import DESCRIPTIONS, REFERENCES
from litreview.report.sections.studies import reference
from litreview.synthesis.analyses import AnalysisResult
from litreview.synthesis.reconciliation import Reconciliation

_CHECKS = {
    "egger": "Egger's test (Egger et al. 1997)",
    "rank_test": "the rank test (Begg and Mazumdar 1994)",
    "trim_and_fill": "trim-and-fill (Duval and Tweedie 2000)",
    "pet_peese": "PET-PEESE (Stanley and Doucouliagos 2014)",
    "selection": "a step selection model (Vevea and Hedges 1995)",
    "heterogeneity": "the Q-profile interval",
    "leave_one_out": "leaving one out",
}
_TESTS = {
    "knha": "the Knapp-Hartung test (Knapp and Hartung 2003)",
    "adhoc": "the Knapp-Hartung test, never below t (Knapp and Hartung 2003)",
}


def section(
    review: Review, reconciled: Reconciliation, analyses: Sequence[AnalysisResult]
) -> Section:
    """Build the section."""
    paragraphs = [
        *_search(review),
        *_synthesis(review, reconciled, analyses),
        *_reruns(review, reconciled),
    ]
    cited = [
        (name, title)
        for name, title in REFERENCES.items()
        if any(name in text for text in paragraphs)
    ]
    results = [run.result for run in review.replications.values() if run.result]
    data = {result.spec.dataset: result.data.citation for result in results}
    data |= {run.spec.study: run.spec.source for run in review.reanalyses.values() if run.result}
    studies = [(study.key, reference(study.citation)) for study in review.select()]
    lists = {
        "Method references": cited,
        "Data credits": sorted(data.items()),
        "Included studies": studies,
    }
    blocks = present(
        *paragraphs,
        review.settings.credit,
        f"Written by litreview {__version__}.",
        *(
            Section(title.lower().replace(" ", "-"), title, [Facts(items)], folded=True)
            for title, items in lists.items()
            if items
        ),
    )
    return Section("methods", "Methods", blocks)


def _search(review: Review) -> Iterator[str]:
    settings = review.settings
    for search in settings.searches.values():
        yield (
            f"{search.source} was searched"
            + f" on {search.date}" * bool(search.date)
            + (f" for: {search.query}" if search.query else ".")
        )
    if settings.eligibility:
        yield f"Eligibility: {'; '.join(rule.rstrip('.') for rule in settings.eligibility)}."
    if any(record.found for record in review.records.values()):
        yield (
            "Duplicates were found by identifier and by title, and the flow is counted as in Page"
            " et al. 2021."
        )


def _synthesis(
    review: Review, reconciled: Reconciliation, analyses: Sequence[AnalysisResult]
) -> Iterator[str]:
    if reconciled.verdicts[["for", "against"]].to_numpy().any():
        yield (
            "Verdicts were counted by direction (McKenzie and Brennan 2019) and tested with an"
            " exact two-sided sign test, with the intervals of Clopper and Pearson 1934 and the"
            " adjustment of Holm 1979. Counts were repeated with one majority vote for each"
            " connected group of studies that share participants."
        )
    if any(len(study.ratings) > 1 for study in review.select()):
        yield "Raters were compared by quadratically weighted kappa (Cohen 1968)."
    for analysis in analyses:
        for pool in analysis.pools:
            if result := pool.fits.get("cohort"):
                label = review.settings.estimands[pool.spec.estimand].label
                subject = f"{label} for {pool.hypothesis}" if pool.hypothesis else label
                fit, checks = (
                    result.fit,
                    [_CHECKS.get(name, name.replace("_", " ")) for name in result.checks],
                )
                model = (
                    "an equal-effects model"
                    if fit.method == "EE"
                    else f"a random-effects model ({fit.method})"
                )
                yield (
                    f"In {analysis.name}, {subject} was"
                    f" pooled over {count(fit.k, 'sample')} with no recorded overlap by {model}"
                    f" with {_TESTS.get(fit.test, f'a {fit.test} test')}. Effects that share"
                    f" participants were first averaged, assuming a correlation of"
                    f" {pool.spec.rho:g}." + f" It was checked by {listed(checks)}." * bool(checks)
                )


def _reruns(review: Review, reconciled: Reconciliation) -> Iterator[str]:
    results = [run.result for run in review.replications.values() if run.result]
    if not results:
        return
    models = {used.model for result in results for used in result.models.values()}
    datasets = {result.spec.dataset for result in results}
    specs = [result.spec for result in results]
    kinds = {part.kind for s in specs for part in (*s.measures.values(), *s.features.values())}
    is_jackknifed = kinds & {"cka", "mutual_knn", "geometry", "mean"} or any(
        spec.protocol.split == "published" for spec in specs
    )
    yield " ".join(
        [
            (
                f"{count(len(results), 'replication')} ran {count(len(models), 'model')} on"
                f" {count(len(datasets), 'dataset')}."
            ),
            *(text for kind, text in DESCRIPTIONS.items() if kind in kinds),
            *["Scores that have no folds take their intervals from a jackknife over stimuli."]
            * bool(is_jackknifed),
            (
                "Variation between participants was added where the data have them. Log ratios take"
                " their intervals from the delta method. No interval is adjusted for the number of"
                " effects."
            ),
        ]
    )
    if reconciled.pooled["value"].notna().any():
        yield (
            "Effects from one cohort were averaged as if perfectly correlated, then pooled by REML"
            " with the Knapp-Hartung test, never below t (Knapp and Hartung 2003). A rerun is"
            " consistent with a report only if its interval excludes zero, has the report's sign,"
            " and does not differ from it."
        )
