import re

import pytest

TOPICS = ["apples", "bridges", "comets", "deltas", "engines", "forests", "glaciers", "harbours"]


@pytest.fixture
def team(blank):
    """A review in which ana and ben must agree, and cy resolves."""
    path = blank / "studies/review.yaml"
    raters = "raters:\n" + "".join(f"  {name}: {{name: {name}}}\n" for name in ("ana", "ben", "cy"))
    text = re.sub(r"raters:\n(  .*\n)+", raters, path.read_text())
    rules = "{must_agree: 2, reasons: [Wrong population, Not a trial]}"
    searches = "{one: {source: Scopus}, two: {source: ICTRP, kind: register}, "
    searches += "cited: {source: Citation searching, kind: other}}"
    text = text.replace("\nscreening: {}", f"\nscreening: {rules}")
    path.write_text(text.replace("\nsearches: {}", f"\nsearches: {searches}"))
    return blank


@pytest.fixture
def write_search(tmp_path):
    """Write an RIS file of invented papers, whose keys are such as ``okafor2020apples``."""

    def write(name, topics=TOPICS, *, about="as a neglected cause of spring tides", note=""):
        records = (
            f"TY  - JOUR\nTI  - {topic.title()} {about}\nAU  - Okafor, Ada\nPY  - 2020\n"
            f"JO  - Tides\nVL  - 1\nSP  - {sum(map(ord, topic + about))}\n{note}ER  - \n"
            for topic in topics
        )
        (tmp_path / name).write_text("".join(records))
        return tmp_path / name

    return write
