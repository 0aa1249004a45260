"""The whole report: building it, writing it, and telling whether the committed one is current."""

import re
from collections.abc import Sequence
from pathlib import Path

from litreview import synthesis
from litreview.bibliography.bibtex import write_bibtex
from litreview.files import write_all
from litreview.records import Review
from litreview.report.document import Answers, Block, Figure, present, walk
from litreview.report.formats.bundle import report_files
from litreview.report.formats.text import markdown_blocks, markdown_page
from litreview.report.output import sealed, write_generated
from litreview.report.reruns import answer, leaderboard, reconciliation, replications
from litreview.report.reruns.methods import rerun_methods
from litreview.report.sections import evidence, methods, studies
from litreview.report.table import Table

_FINDINGS = re.compile(r"(?<=<!-- findings -->\n).*?(?=<!-- /findings -->)", re.DOTALL)


def write_report(
    review: Review, out: Path | str | None = None, *, workers: int = 1, force: bool = False
) -> Path:
    """Write index.html, README.md, tables/ and figures/ to ``out``, or to the review's reports/.

    The review's own README.md gets the findings too, if it marks a place for them.
    ``workers`` processes draw the figures. A file that litreview did not write, or that was edited,
    is replaced only with ``force``. Returns the page's path.
    """
    blocks, findings, brief = _build(review)
    files = report_files(review.settings.title, blocks, findings, workers=workers)
    files["tables/references.bib"] = write_bibtex(review.studies.values(), portable=True)
    folder = Path(out) if out else review.root / "reports"
    write_generated(
        folder,
        files,
        kind="report",
        force=force,
        trust_marks=folder.resolve() == review.root / "reports",
    )
    if out is None and (updated := _updated_readme(review, brief)):
        write_all({review.root / "README.md": updated})
    return folder / "index.html"


def stale_files(review: Review, out: Path | str | None = None) -> list[Path]:
    """Return the Markdown whose text, and the SVG figures whose data, a new report would change."""
    blocks, _, brief = _build(review)
    folder = Path(out) if out else review.root / "reports"

    def text(path: Path) -> str:
        # A report is UTF-8, so one with any other byte in it is stale.
        return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""

    digests = {
        folder / "figures" / f"{b.name}.svg": b.digest()
        for b in walk(blocks)
        if isinstance(b, Figure)
    }
    stale = [
        p for p, digest in digests.items() if digest not in (svg := text(p)) or "\ufffd" in svg
    ]
    stale += [
        p
        for p in sorted(folder.glob("figures/*.svg"))
        if p not in digests and ">litreview<" in text(p)
    ]
    markdown = sealed("README.md", markdown_page(review.settings.title, blocks))
    if text(folder / "README.md") != markdown.decode():
        stale.append(folder / "README.md")
    if out is None and _updated_readme(review, brief):
        stale.append(review.root / "README.md")
    return stale


def _build(review: Review) -> tuple[Sequence[Block], Table, Answers]:
    reconciled = synthesis.reconcile(review)
    analyses = [synthesis.analyze(review, name) for name in review.analyses]
    blocks = present(
        answer.section(review, reconciled, analyses),
        evidence.section(review),
        reconciliation.section(review, reconciled),
        evidence.raters_section(review),
        evidence.analyses_section(review, analyses),
        leaderboard.section(review),
        *replications.sections(review),
        studies.section(review),
        methods.section(review, reconciled.verdicts, analyses, rerun_methods(review, reconciled)),
    )
    return blocks, answer.findings_table(review, reconciled), answer.in_brief(review, reconciled)


def _updated_readme(review: Review, brief: Answers) -> bytes | None:
    path = review.root / "README.md"
    text = path.read_bytes().decode(errors="surrogateescape") if path.is_file() else ""
    lines = text.replace("\r\n", "\n")
    updated = _FINDINGS.sub(lambda _: markdown_blocks([brief]), lines)
    return None if updated == lines else updated.encode(errors="surrogateescape")
