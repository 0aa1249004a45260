"""Vote counting by direction, and how easily its conclusion would change."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import pandas as pd

from litreview.errors import require_known
from litreview.records import Review
from litreview.records.review import Sets
from litreview.records.settings import BUILT_IN_FIELDS, DEFAULT_SET
from litreview.stats import votes as tests
from litreview.stats.bayes import votes_bayes_factor
from litreview.synthesis.clusters import author_links, cohorts_of, connected, participant_links
from litreview.synthesis.votes.support import Vote, collect_votes

Unit = Literal["study", "cohort", "author"]
UNITS: tuple[Unit, ...] = ("study", "cohort", "author")

CAVEAT = (
    "These are reviewers' verdicts on selected papers, not measurements. Neutral and untested "
    "cells are dropped, and p says how lopsided the count is, not how strong an effect is."
)
_TEST_COLUMNS = ["for", "against", "share", "ci_low", "ci_high", "p"]


class Tally:
    """The votes of a set of studies, by one rater or by precedence.

    ``chance`` is the probability of a verdict in favour if a hypothesis is false; a half unless
    given.
    """

    def __init__(
        self,
        review: Review,
        *,
        sets: Sets = DEFAULT_SET,
        rater: str | None = None,
        hypotheses: Sequence[str] = (),
        chance: Mapping[str, float] | None = None,
    ) -> None:
        self.review = review
        self.votes = {
            hypothesis: collect_votes(review, hypothesis, sets=sets, rater=rater)
            for hypothesis in hypotheses or review.settings.hypotheses
        }
        self.chance = {name: (chance or {}).get(name, 0.5) for name in self.votes}

    def summary(self) -> pd.DataFrame:
        """Count each hypothesis by study and, in the ``cluster_`` columns, by shared
        participants.
        """
        clusters = self.counts("cohort").drop(columns=["hypothesis", "unit", "chance", "p_holm"])
        table = self.counts("study").drop(columns=["unit", "ties", "unknown_cohorts"])
        votes = self.votes.values()
        table.insert(1, "name", [self.review.settings.hypotheses[h].name for h in self.votes])
        table.insert(4, "neutral", [sum(v.score == 0 for v in own) for own in votes])
        table.insert(5, "untested", [sum(v.score is None for v in own) for own in votes])
        return table.join(clusters.add_prefix("cluster_"))

    def counts(self, unit: Unit = "study") -> pd.DataFrame:
        """Test each hypothesis with one vote per ``unit``. ``p_holm`` adjusts for their number."""
        require_known("unit", unit, UNITS)
        rows = []
        for hypothesis, votes in self.votes.items():
            directions = self._directions(votes, unit)
            unknown = sum(
                cohorts_of(self.review, v.study.datasets)[1] for v in votes if v.direction
            )
            row = {"hypothesis": hypothesis, "unit": unit, **self._test(hypothesis, directions)}
            extra = {"ties": directions.count(0), "unknown_cohorts": unknown}
            rows.append(row | extra | {"chance": self.chance[hypothesis]})
        table = pd.DataFrame(rows)
        return table.assign(p_holm=tests.holm(list(table["p"])))

    def bayes_factors(self) -> pd.DataFrame:
        """Weigh each count, by study and by cohort, against a share in favour of ``chance``."""
        rows = []
        for hypothesis, votes in self.votes.items():
            for unit in ("study", "cohort"):
                sides, chance = self.sides(votes, unit), self.chance[hypothesis]
                factor = votes_bayes_factor(*sides, chance=chance) if any(sides) else float("nan")
                rows.append((hypothesis, unit, *sides, factor))
        return pd.DataFrame(rows, columns=["hypothesis", "unit", "for", "against", "bayes_factor"])

    def clusters(self, unit: Unit = "cohort") -> pd.DataFrame:
        """List the clusters among the studies counted, and how each votes."""
        rows = [
            (
                hypothesis,
                [vote.study.key for vote in members],
                *_sides([v.direction for v in members]),
            )
            for hypothesis, votes in self.votes.items()
            for members in self._clusters(votes, unit)
        ]
        table = pd.DataFrame(rows, columns=["hypothesis", "studies", "for", "against"])
        votes = ["for" if a > b else "against" if a < b else "tie" for _, _, a, b in rows]
        return table.assign(vote=votes)

    def fragility(self) -> pd.DataFrame:
        """Say how many flipped verdicts, or unseen contrary studies, would change each
        conclusion.
        """
        rows = []
        for hypothesis, votes in self.votes.items():
            for unit in UNITS:
                sides, chance = self.sides(votes, unit), self.chance[hypothesis]
                found = tests.conclusion(*sides, chance=chance)
                added = tests.unpublished_to_change(*sides, chance=chance)
                after = added and tests.sign_test(
                    sides[0] + added * (found < 0), sides[1] + added * (found > 0), chance=chance
                )
                rows.append(
                    {
                        "hypothesis": hypothesis,
                        "unit": unit,
                        "conclusion": ("undecided", "supported", "opposed")[found],
                        "flips": tests.flips_to_change(*sides, chance=chance),
                        "changed_verdicts": tests.verdicts_to_undo(
                            self._margins(votes, unit), chance=chance
                        ),
                        "unpublished": added,
                        "p_with_unpublished": after.p if after else float("nan"),
                    }
                )
        return pd.DataFrame(rows).astype(
            dict.fromkeys(("flips", "changed_verdicts", "unpublished"), "Int64")
        )

    def leave_one_dataset_out(self) -> pd.DataFrame:
        """Count again without all the studies that use each dataset."""
        rows = []
        for hypothesis, votes in self.votes.items():
            counted = [vote for vote in votes if vote.direction]
            users = Counter(name for vote in counted for name in vote.study.datasets)
            for dataset, n_users in users.most_common():
                rest = [vote for vote in counted if dataset not in vote.study.datasets]
                row = {"hypothesis": hypothesis, "without": dataset, "dropped": n_users}
                rows.append(row | self._both_tests(hypothesis, rest))
        return pd.DataFrame(rows)

    def by_field(self, field: str) -> pd.DataFrame:
        """Count within each value of a field. A study with several values counts under each."""
        require_known("field", field, [*BUILT_IN_FIELDS, *self.review.settings.fields])
        rows = []
        for hypothesis, votes in self.votes.items():
            groups: dict[str, list[Vote]] = defaultdict(list)
            for vote in votes:
                for value in self.review.values(vote.study, field) or ["not recorded"]:
                    groups[value] += [vote] * abs(vote.direction)
            for value in sorted(value for value in groups if groups[value]):
                row = {"hypothesis": hypothesis, "value": value}
                rows.append(row | self._both_tests(hypothesis, groups[value]))
        return pd.DataFrame(rows)

    def sides(self, votes: list[Vote], unit: Unit = "study") -> tuple[int, int]:
        """Count some votes for and against, with one for each ``unit``."""
        return _sides(self._directions(votes, unit))

    def _clusters(self, votes: list[Vote], unit: Unit) -> list[list[Vote]]:
        counted = [vote for vote in votes if vote.direction]
        if unit == "study":
            return [[vote] for vote in counted]
        numbers = connected(
            (
                author_links(v.study)
                if unit == "author"
                else participant_links(self.review, v.study.datasets)
            )
            for v in counted
        )
        clusters = defaultdict(list)
        for number, vote in zip(numbers, counted, strict=True):
            clusters[number].append(vote)
        return list(clusters.values())

    def _directions(self, votes: list[Vote], unit: Unit) -> list[int]:
        """Let each cluster vote by majority; a tie is 0."""
        return [max(-1, min(1, margin)) for margin in self._margins(votes, unit)]

    def _margins(self, votes: list[Vote], unit: Unit) -> list[int]:
        return [sum(vote.direction for vote in own) for own in self._clusters(votes, unit)]

    def _test(self, hypothesis: str, directions: list[int]) -> dict[str, Any]:
        sides = _sides(directions)
        numbers = (float("nan"),) * 4
        if any(sides):
            test = tests.sign_test(*sides, chance=self.chance[hypothesis])
            numbers = (test.share, *test.ci, test.p)
        return dict(zip(_TEST_COLUMNS, (*sides, *numbers), strict=True))

    def _both_tests(self, hypothesis: str, votes: list[Vote]) -> dict[str, Any]:
        clusters = self._test(hypothesis, self._directions(votes, "cohort"))
        by_cluster = {f"cluster_{name}": clusters[name] for name in ("for", "against", "p")}
        return self._test(hypothesis, self._directions(votes, "study")) | by_cluster


def _sides(directions: list[int]) -> tuple[int, int]:
    return directions.count(1), directions.count(-1)


def summary_table(
    review: Review, *, sets: Sets = DEFAULT_SET, rater: str | None = None
) -> pd.DataFrame:
    """Return each hypothesis's counts, share in favour and exact sign test, by study and
    cluster.
    """
    return Tally(review, sets=sets, rater=rater).summary().drop(columns="chance")


def counts_by_rater(review: Review, *, sets: Sets = DEFAULT_SET) -> pd.DataFrame:
    """Return each rater's own count of each hypothesis, where it has a verdict for or against."""
    rows = []
    for rater in review.settings.raters:
        tally = Tally(review, sets=sets, rater=rater)
        for hypothesis, votes in tally.votes.items():
            if any(vote.direction for vote in votes):
                rows.append((hypothesis, rater, *tally.sides(votes), *tally.sides(votes, "cohort")))
    counts = ["for", "against", "cluster_for", "cluster_against"]
    return pd.DataFrame(rows, columns=["hypothesis", "rater", *counts])
