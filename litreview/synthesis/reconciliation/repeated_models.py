"""Effects of one model on one dataset that several replications hold. They count once."""

import hashlib
import json

import pandas as pd

from litreview.experiments.result import RerunEffect, Result
from litreview.formatting import listed
from litreview.synthesis.pooling import average

_VALUE_SE_DF = ("value", "se", "df")


def subject(replication: str, result: Result, effect: RerunEffect) -> str:
    """Identify what an effect is of: its data and its models' weights, whatever they are called."""
    spec = result.spec

    def identity(name: str) -> object:
        source = spec.features[name]
        if name in result.models:
            return source.kind, result.models[name].revision
        if name in spec.layered:  # Features from files are known only to their own replication.
            return replication, name
        return source.options(), [identity(other) for other in source.inputs]

    # A slope is called after its family, and any other effect after its sources.
    families = {
        (own.estimand or own.kind, family): members
        for own in reversed(result.contrasts)
        for family, members in own.families().items()
    }
    if members := families.get((effect.estimand, effect.of.split()[0])):
        sources: list[object] = [sorted(json.dumps(identity(name)) for name in members)]
    else:
        sources = [identity(word) if word in spec.features else word for word in effect.of.split()]
    data = effect.datasets, sorted(result.inputs.values()) if spec.data else None
    whole = json.dumps([data, effect.region, sources], sort_keys=True, default=str)
    return hashlib.sha256(whole.encode()).hexdigest()[:12]


def once_per_model(effects: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Average the effects that share a hypothesis, estimand, variant and subject.

    Returns the effects, and for each such group its ``hypothesis`` and a ``sentence`` about it.
    """
    same = ["hypothesis", "estimand", "variant", "subject"]
    merged, sentences = effects[~effects.duplicated(same)].copy(), []
    for _, own in effects[effects.duplicated(same, keep=False)].groupby(same, sort=False):
        first = own.iloc[0]
        for prefix in ("", "difference_"):
            values, ses, dfs = (list(own[prefix + name]) for name in _VALUE_SE_DF)
            mean = average(values, ses, dfs)
            columns = [prefix + name for name in (*_VALUE_SE_DF, "ci_low", "ci_high")]
            merged.loc[own.index[0], columns] = [mean.value, mean.se, mean.df, *mean.ci]
        sentence = (
            f"{first['of']} on {listed(first['datasets'])} is in "
            f"{listed(list(own['replication'].unique()))}, and counts once, as the average."
        )
        sentences.append((first["hypothesis"], sentence))
    return merged, pd.DataFrame(sentences, columns=["hypothesis", "sentence"]).drop_duplicates()
