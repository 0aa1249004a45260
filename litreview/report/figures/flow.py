"""The PRISMA 2020 flow diagram."""

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from litreview.report.figures.style import new_axes, plain, styled
from litreview.report.palette import GREY
from litreview.synthesis.appraisal import Flow

_LINE_INCHES = 0.17
_MOST_LISTED = 8
_GAP = 1.6


def _line(text: str, n: int) -> list[str]:
    return (
        plain(f"{text[:90]} (n\u00a0=\u00a0{n:,})".replace("\u00a0", "\0"), wrap=46)
        .replace("\0", " ")
        .split("\n")
    )


def _listing(title: str, counts: dict[str, int]) -> list[str]:
    items = list(counts.items())
    rest = sum(n for _, n in items[_MOST_LISTED:])
    items = items[:_MOST_LISTED] + ([("Others", rest)] if rest else [])
    return _line(title, sum(counts.values())) + [
        f"   {line}" for item in items for line in _line(*item)
    ]


def _steps(flow: Flow) -> list[tuple[list[str], list[str], bool]]:
    """Return each step's main box, its side box, and whether that one flows in rather than out."""

    def waiting(text: str, n: int) -> list[str]:
        return _line(text, n) if n else []

    before = (
        []
        if flow.previous_studies is None
        else _line("Studies in the previous version", flow.previous_studies)
    )
    removed = _line("Duplicate records removed", flow.duplicates) + waiting(
        "Awaiting screening", flow.awaiting_screening
    )
    unread = _line("Reports not retrieved", flow.not_retrieved) + waiting(
        "Awaiting assessment", flow.awaiting_assessment
    )
    return [
        (_listing("Records identified", flow.identified), removed, False),
        (_line("Records screened", flow.screened), _line("Records excluded", flow.excluded), False),
        (_line("Reports sought for retrieval", flow.sought), unread, False),
        (
            _line("Reports assessed for eligibility", flow.assessed),
            _listing("Reports excluded", flow.excluded_reports),
            False,
        ),
        (
            _line("Studies included from searches", flow.new_studies)
            + _line("Reports of them", flow.new_reports),
            [],
            False,
        ),
        (
            _line("Total studies included", flow.total_studies),
            before + waiting("Studies from other sources", flow.added_directly),
            True,
        ),
    ]


def flow_size(flow: Flow) -> tuple[float, float]:
    """Return the size that fits the diagram's text."""
    return 7.0, _LINE_INCHES * sum(
        max(len(main), len(side)) + 1 + _GAP for main, side, _ in _steps(flow)
    )


@styled
def prisma_diagram(flow: Flow, *, ax: Axes | None = None) -> Axes:
    """Draw ``prisma_flow(review)``, after Page et al. (2021)."""
    ax, top = new_axes(ax, flow_size(flow)), 0.0
    arrow = {"arrowstyle": "-|>", "color": GREY, "shrinkA": 0, "shrinkB": 0}
    for main, side, flows_in in _steps(flow):
        height = max(len(main), len(side)) + 1
        middle = top + height / 2
        if top:
            ax.annotate("", (0.23, top), (0.23, top - _GAP), arrowprops=arrow)
        for left, lines, colour in ((0.0, main, "#E8F1F8"), (0.53, side, "#F5F5F5")):
            if lines:
                ax.add_patch(
                    Rectangle(
                        (left, top), 0.47, height, facecolor=colour, edgecolor=GREY, clip_on=False
                    )
                )
                ax.text(
                    left + 0.012,
                    middle,
                    "\n".join(lines),
                    va="center",
                    linespacing=1.35,
                    in_layout=False,
                )
        if side:
            ends = ((0.53, middle), (0.47, middle))[:: -1 if flows_in else 1]
            ax.annotate("", ends[0], ends[1], arrowprops=arrow)
        top += height + _GAP
    ax.set(xlim=(0, 1), ylim=(top - _GAP, 0))
    ax.set_axis_off()
    return ax
