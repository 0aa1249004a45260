"""Risk of bias and certainty."""

import pandas as pd

from litreview.records import Review
from litreview.records.review import Sets
from litreview.records.settings import DEFAULT_SET, Certainty


def risk_table(review: Review, *, sets: Sets = DEFAULT_SET) -> pd.DataFrame:
    """Return each study's key and its risk in each domain, by the raters' precedence."""
    domains = review.settings.risk_of_bias
    rows = [
        [
            study.key,
            *(
                judged[1].risk if (judged := review.risk(study, domain)) else None
                for domain in domains
            ),
        ]
        for study in review.select(sets)
    ]
    return pd.DataFrame(rows, columns=["key", *domains], dtype=object)


def certainty_table(review: Review) -> pd.DataFrame:
    """Return the certainty that a reviewer has given each hypothesis, if any has."""
    rows = [
        {"hypothesis": name} | hypothesis.certainty.model_dump()
        for name, hypothesis in review.settings.hypotheses.items()
        if hypothesis.certainty
    ]
    return pd.DataFrame(rows, columns=["hypothesis", *Certainty.model_fields])
