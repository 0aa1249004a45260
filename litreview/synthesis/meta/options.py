"""What a meta-analysis of a table can be asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from litreview.records.settings import Method, Test


@dataclass(frozen=True, kw_only=True)
class MetaOptions:
    """The options of ``litreview meta``, under the same names. docs/statistics.md explains each."""

    measure: str | None = None
    #: The table's own name for each of metafor's columns that it calls otherwise.
    columns: Mapping[str, str] = field(default_factory=dict)
    sheet: str | None = None
    where: Sequence[str] = ()
    label: str | None = None
    zero_cells: str = "only0"
    method: Method = "REML"
    test: Test | None = None
    level: float = 0.95
    prediction: str = "default"
    moderators: str | None = None
    subgroups: str | None = None
    #: Factors such as "study/esid" (nested) or "article, species" (crossed).
    random: str | None = None
    cluster: str | None = None
    robust: str = "CR2"
    rho: float = 0.0
    checks: Sequence[str] = ()
    order: str | None = None
    draws: int = 1000
    seed: int = 0
    steps: Sequence[float] = (0.025,)
    alternative: str | None = None
    trim_estimator: str = "L0"
    side: str | None = None
    #: The Cochrane Handbook's least number of studies for a test of funnel asymmetry.
    funnel_minimum: int = 10

    @property
    def random_paths(self) -> list[list[str]]:
        """The random factors as written, each as its columns from the outermost."""
        terms = (self.random or "").replace("+", ",").split(",")
        paths = [term.rpartition("|")[2].split("/") for term in terms if term.strip()]
        return [list(dict.fromkeys(name.strip(" `") for name in path)) for path in paths]

    @property
    def grouping_columns(self) -> list[str]:
        """The columns that say which effects depend on one another."""
        names = [name for path in self.random_paths for name in path]
        return list(dict.fromkeys([*names, self.cluster] if self.cluster else names))
