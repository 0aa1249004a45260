"""Methods, written from what was actually run, with references and credits."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from litreview import __version__
from litreview.formatting import count, listed
from litreview.records import Review
from litreview.report.document import Facts, Section, present
from litreview.report.sections.references import REFERENCES
from litreview.report.sections.studies import reference
from litreview.synthesis.analyses import AnalysisResult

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


class FurtherMethods(NamedTuple):
    """What else was done: paragraphs, the works that they cite, and credits for data by name."""

    paragraphs: Sequence[str]
    references: Mapping[str, str]
    credits: Mapping[str, str]


def pooling_in_words(method: str, test: str) -> str:
    """Name a model and its test."""
    model = "an equal-effects model" if method == "EE" else f"a random-effects model ({method})"
    return f"{model} with {_TESTS.get(test, f'a {test} test')}"


def section(
    review: Review,
    verdicts: pd.DataFrame,
    analyses: Sequence[AnalysisResult],
    further: FurtherMethods,
) -> Section:
    """Build the section."""
    paragraphs = [*_search(review), *_synthesis(review, verdicts, analyses), *further.paragraphs]
    cited = [
        (name, title)
        for name, title in sorted({**REFERENCES, **further.references}.items())
        if any(name in text for text in paragraphs)
    ]
    studies = [(study.key, reference(study.citation)) for study in review.select()]
    lists = {
        "Method references": cited,
        "Data credits": sorted(further.credits.items()),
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
            + (f" on {search.date}" if search.date else "")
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
    review: Review, verdicts: pd.DataFrame, analyses: Sequence[AnalysisResult]
) -> Iterator[str]:
    if verdicts[["for", "against"]].to_numpy().any():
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
                fit = result.fit
                checks = [_CHECKS.get(name, name.replace("_", " ")) for name in result.checks]
                checked = f" It was checked by {listed(checks)}." if checks else ""
                yield (
                    f"In {analysis.name}, {subject} was pooled over {count(fit.k, 'sample')} with"
                    f" no recorded overlap by {pooling_in_words(fit.method, fit.test)}. Effects"
                    " that share participants were first averaged, assuming a correlation of"
                    f" {pool.spec.rho:g}.{checked}"
                )
