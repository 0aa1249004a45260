"""Screening beside ASReview's default model, and the error rates of the stopping rule.

SEARCHES is a folder of CSV files with the columns title, abstract and label_included. Both tools
start from the same included and excluded record, which the measures leave out, and refit at the
same points. ASReview runs in its own environment, whose interpreter is PYTHON.
Usage: python benchmarks/screening.py [--searches SEARCHES [--asreview PYTHON]] [--runs N]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from bisect import bisect_left
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from timing import describe_machine

# ASReview's interpreter runs this file too, so each tool is imported only where it is used.

Ranker = Callable[[np.ndarray, np.ndarray], np.ndarray]
TARGET = 0.95


def our_ranker(search: pd.DataFrame) -> Ranker:
    """Return the Prioritiser's ranking, without a query."""
    from litreview.screening import Prioritiser

    return Prioritiser((search["title"] + "\n" + search["abstract"]).tolist()).order


def asreview_ranker(search: pd.DataFrame) -> Ranker:
    """Return the ranking of ASReview's default model, through its own learning cycle."""
    from asreview import ActiveLearningCycle
    from asreview.models.models import get_ai_config

    cycle = ActiveLearningCycle.from_meta(get_ai_config()["value"])
    features = cycle.transform(search)

    def order(included: np.ndarray, excluded: np.ndarray) -> np.ndarray:
        read = np.concatenate([included, excluded])
        cycle.fit(features[read], np.repeat([1, 0], [len(included), len(excluded)]))
        unread = np.delete(np.arange(len(search)), read)
        return unread[cycle.rank(features[unread])]

    return order


RANKERS = {"litreview": our_ranker, "ASReview": asreview_ranker}


def screen(tool: str, path: str, starts: list[list[int]], growth: float) -> dict:
    """Read a whole search from each start. Return the labels in the order read, and CPU times."""
    search = pd.read_csv(path).fillna({"title": "", "abstract": ""})
    relevant = search["label_included"].to_numpy() == 1
    order = RANKERS[tool](search)
    readings, seconds = [], []
    for start in starts:
        read = np.array(start)
        while relevant[read].sum() < relevant.sum():
            before = time.process_time()
            ranked = order(read[relevant[read]], read[~relevant[read]])
            seconds.append(time.process_time() - before)
            read = np.append(read, ranked[: max(1, int(growth * len(read)))])
        readings.append(relevant[read].tolist() + [False] * (len(search) - len(read)))
    return {"readings": readings, "seconds": float(np.mean(seconds))}


def screen_with_asreview(python: Path, **job: object) -> dict:
    """Run ``screen`` in ASReview's interpreter."""
    command = [python.absolute(), __file__, "--job", json.dumps({"tool": "ASReview", **job})]
    with tempfile.TemporaryDirectory() as folder:  # Importing asreview leaves a cache file behind.
        run = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True)
    return json.loads(run.stdout)


def loss(reading: np.ndarray) -> float:
    """Return the share of (included, excluded) pairs in which the excluded one was read first."""
    return np.cumsum(~reading)[reading].sum() / (reading.sum() * (~reading).sum())


def share_read_for_target(reading: np.ndarray) -> float:
    """Return the share of records read by the time that 95% of the relevant ones were found."""
    return (np.argmax(np.cumsum(reading) / reading.sum() >= TARGET) + 1) / len(reading)


def follow_stopping_rule(reading: np.ndarray, rng: np.random.Generator) -> dict[str, float]:
    """Stop the first time that the rule allows, and say how that went.

    Each exclusion can only lower the p-value and the bound. So asking just before each inclusion,
    and then searching the last run of exclusions, is the same as asking after every decision.
    """
    from litreview.screening import Remaining, estimate_remaining

    def after(n_read: int) -> Remaining:
        return estimate_remaining(reading[:n_read], len(reading) - n_read, recall=TARGET)

    def bound_is_low(n_read: int) -> bool:
        return after(n_read).at_most < reading[n_read:].sum()

    run_start, ever_low = 0, False
    for run_end in [*np.flatnonzero(reading), len(reading)]:
        remaining = after(run_end)
        if remaining.can_stop:
            break
        ever_low |= remaining.at_most < reading[run_end:].sum()
        run_start = run_end + 1
    stop = bisect_left(range(run_end), True, lo=run_start, key=lambda n: after(n).can_stop)
    return {
        "stopped early": reading[:stop].sum() / reading.sum() < TARGET,
        "recall": reading[:stop].sum() / reading.sum(),
        "unread": 1 - stop / len(reading),
        "bound low: at the stop": bound_is_low(stop),
        "at a random moment": bound_is_low(rng.integers(stop + 1)),
        "ever": ever_low or bound_is_low(stop),
    }


def summarise_stopping(readings: list[np.ndarray]) -> dict[str, str]:
    """Return the rule's mean results over ``readings``, as percentages."""
    rng = np.random.default_rng(0)
    means = pd.DataFrame([follow_stopping_rule(reading, rng) for reading in readings]).mean()
    return {"runs": str(len(readings))} | {name: f"{mean:.1%}" for name, mean in means.items()}


def compare_tools(path: Path, arguments: argparse.Namespace) -> dict[str, dict]:
    """Screen one search with each tool, from the same starting records."""
    relevant = pd.read_csv(path)["label_included"].to_numpy() == 1
    starts = [
        [int(rng.choice(np.flatnonzero(relevant))), int(rng.choice(np.flatnonzero(~relevant)))]
        for rng in (np.random.default_rng(arguments.seed + i) for i in range(arguments.starts))
    ]
    job = {"path": str(path.absolute()), "starts": starts, "growth": arguments.growth}
    results = {"litreview": screen("litreview", **job)}
    if arguments.asreview:
        results["ASReview"] = screen_with_asreview(arguments.asreview, **job)
    return results


def report_searches(arguments: argparse.Namespace) -> None:
    """Print how well each tool ranks each search, and how the rule does on our orders."""
    ranking, stopping = {}, {}
    for path in sorted(arguments.searches.glob("*.csv")):
        for tool, result in compare_tools(path, arguments).items():
            readings = np.array(result["readings"])
            losses = pd.Series([loss(reading[2:]) for reading in readings])
            shares = [share_read_for_target(reading[2:]) for reading in readings]
            ranking[path.stem, tool] = {
                "loss": f"{losses.mean():.4f}",
                "standard error": f"{losses.sem():.4f}",
                "read to find 95%": f"{np.mean(shares):.1%}",
                "CPU ms a ranking": f"{1000 * result['seconds']:.1f}",
            }
            if tool == "litreview":
                stopping[path.stem] = summarise_stopping(list(readings))
    print_table(ranking)
    print_table(stopping)


def simulate_reading(
    rng: np.random.Generator, n_relevant: int, separation: float, share_hidden: float
) -> np.ndarray:
    """Rank 2,000 records by normal scores, which are ``separation`` higher for relevant ones.

    Hidden relevant records look unlike the rest: they score 1 below the irrelevant ones.
    """
    scores = rng.normal(size=2000)
    n_hidden = round(share_hidden * n_relevant)
    scores[:n_hidden] -= 1
    scores[n_hidden:n_relevant] += separation
    return np.argsort(-scores) < n_relevant


def report_simulations(runs: int) -> None:
    """Print how the rule does on rankings from random to good, and on a misleading one."""
    rankings = {
        "random": (0, 0),
        "weak": (0.5, 0),
        "fair": (1.5, 0),
        "good": (2.5, 0),
        "good, a tenth hidden": (2.5, 0.1),
    }
    rows = {}
    for n_relevant in (20, 100):
        for name, quality in rankings.items():
            rng = np.random.default_rng(n_relevant)
            readings = [simulate_reading(rng, n_relevant, *quality) for _ in range(runs)]
            rows[f"{n_relevant} relevant", name] = summarise_stopping(readings)
    print_table(rows)


def print_table(rows: dict) -> None:
    """Print a row for each key."""
    print(pd.DataFrame(rows).T.to_string(), end="\n\n", flush=True)


def main() -> None:
    """Run the parts that the options ask for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--searches", type=Path, help="a folder of screened searches")
    parser.add_argument(
        "--asreview", type=Path, metavar="PYTHON", help="the path of an interpreter with asreview"
    )
    parser.add_argument("--starts", type=int, default=10, help="starting pairs for each search")
    parser.add_argument("--seed", type=int, default=2000, help="tuning used the seeds 0 to 7")
    parser.add_argument(
        "--growth",
        type=float,
        default=0.02,
        help="refit when the decisions have grown by this share; 0 refits after each",
    )
    parser.add_argument("--runs", type=int, default=400, help="simulated orders of each kind")
    parser.add_argument("--job", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.job:
        json.dump(screen(**json.loads(arguments.job)), sys.stdout)
        return
    if arguments.asreview and not arguments.searches:
        parser.error("--asreview needs --searches")
    print(describe_machine(), end="\n\n")
    if arguments.searches:
        report_searches(arguments)
    if arguments.runs:
        report_simulations(arguments.runs)


if __name__ == "__main__":
    main()
