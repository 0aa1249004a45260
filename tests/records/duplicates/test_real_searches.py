"""Searches whose duplicates others have labelled, and files that users reported."""

import runpy
from pathlib import Path

import pytest

from litreview.bibliography import read_citations
from litreview.records.duplicates import find_matches

BENCHMARK = Path(__file__).parents[3] / "benchmarks/duplicates.py"


# bib-dedupe 0.11 finds 766, 120 and 368. Three of the last set's labels join records that have
# different DOIs and pages, among them an erratum and its paper, and those must stay apart.
@pytest.mark.parametrize(
    ("name", "fewest_found"),
    [("cytology_screening", 767), ("haematology", 120), ("digital_work", 365)],
)
def test_labelled_duplicates_are_found_with_no_false_merge(reference, name, fewest_found):
    benchmark = runpy.run_path(str(BENCHMARK))
    search = benchmark["read_search"](reference / "duplicates" / name)
    outcome = benchmark["run_litreview"](search)
    found, lost = benchmark["score"](search, outcome.groups)
    assert lost == 0
    assert found >= fewest_found
    assert len(outcome.doubtful) <= 30
    assert benchmark["found_among_doubtful"](search, outcome) >= (search.duplicates - found) / 2


@pytest.mark.parametrize(("name", "records"), [("shared-doi.ris", 4), ("subtitle.ris", 1)])
def test_reported_faults(reference, name, records):
    citations = [entry.citation for entry in read_citations(reference / "faults/citations" / name)]
    joined = [match for match in find_matches(citations) if match.relation != "doubtful"]
    assert len(citations) - len(joined) == records
