"""The PRISMA 2020 flow diagram, laid out as its authors' template is."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch, Rectangle

from litreview.report.figures.style import new_axes, plain, styled
from litreview.synthesis.flow import Arm, Flow

# Lengths are in inches.
_LINE, _PADDING, _GAP, _BAND, _HEADER = 0.155, 0.09, 0.3, 0.26, 0.42
_LETTERS_AN_INCH, _FONT_SIZE = 17, 7.5
_MOST_LISTED = 8
_PHASES = {"Identification": (0, 0), "Screening": (1, 3), "Included": (4, 5)}
_BAND_COLOUR, _HEADER_COLOUR, _SIDE_COLOUR = "#A9CCE9", "#FFC000", "#DCDCDC"
_ARROW = {"arrowstyle": "-|>", "color": "#000000", "shrinkA": 0, "shrinkB": 0, "linewidth": 0.8}

#: A box's entries, each a heading or a label with its count, which may be indented.
_Entries = list[tuple[str, int | None]]


@dataclass(frozen=True)
class _Column:
    """Boxes by row. One without a ``header`` holds the side boxes of the column before it."""

    boxes: dict[int, _Entries]
    header: str | None = None
    is_shaded: bool = False


def _listed(counts: Mapping[str, int], indent: str = "   ") -> _Entries:
    items = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    rest = sum(n for _, n in items[_MOST_LISTED:])
    items = items[:_MOST_LISTED] + ([("Others", rest)] if rest else [])
    return [(indent + name, n) for name, n in items]


def _if_any(label: str, n: int) -> _Entries:
    return [(label, n)] if n else []


def _awaiting(arm: Arm) -> _Entries:
    return _if_any("Records not yet read", arm.unread) + _if_any(
        "Records awaiting a second decision", arm.undecided
    )


def _of_reports(arm: Arm) -> tuple[dict[int, _Entries], dict[int, _Entries]]:
    """Return the main boxes and the side boxes of the two steps that both arms have."""
    main: dict[int, _Entries] = {
        2: [("Reports sought for retrieval", arm.sought)],
        3: [("Reports assessed for eligibility", arm.assessed)],
    }
    waiting = _if_any("Reports awaiting assessment", arm.awaiting_assessment)
    return main, {
        2: [("Reports not retrieved", arm.not_retrieved), *waiting],
        3: [("Reports excluded", arm.excluded_reports.total()), *_listed(arm.excluded_reports)],
    }


def _columns(flow: Flow) -> list[_Column]:
    arm, is_update = flow.searches, flow.previous_studies is not None
    new = "new " * is_update
    sources: _Entries = [("Records identified from:", None)]
    for kind, is_register in (("Databases", False), ("Registers", True)):
        own = {s: n for s, n in arm.identified.items() if (s in arm.registers) == is_register}
        sources += [(f"   {kind}", sum(own.values())), *_listed(own, "      ")]
    main, side = _of_reports(arm)
    main |= {0: sources, 1: [("Records screened", arm.screened)]}
    main[4] = [
        (f"{new}studies included in review".capitalize(), flow.new_studies),
        (f"Reports of {new}included studies", flow.new_reports),
    ]
    removed = ("   Duplicate records removed", arm.duplicates)
    side[0] = [("Records removed before screening:", None), removed, *_awaiting(arm)]
    side[1] = [("Records excluded", arm.excluded)]
    columns = [
        _Column(main, f"Identification of {new}studies via databases and registers"),
        _Column(side),
    ]
    if is_update:
        main[5] = [
            ("Total studies included in review", flow.total_studies),
            ("Reports of total included studies", flow.total_reports),
        ]
        earlier: _Entries = [
            ("Studies included in previous version of review", flow.previous_studies),
            ("Reports of studies included in previous version of review", flow.previous_reports),
        ]
        columns.insert(0, _Column({0: earlier}, "Previous studies", is_shaded=True))
    if (other := flow.other).identified:
        main, side = _of_reports(other)
        main[0] = [("Records identified from:", None), *_listed(other.identified)]
        # The template has no box for these, as it takes every such record to be sought.
        dropped = _if_any("Duplicate records removed", other.duplicates) + _awaiting(other)
        dropped += _if_any("Records excluded", other.excluded)
        header = f"Identification of {new}studies via other methods"
        columns += [
            _Column(main, header, is_shaded=True),
            _Column(side | ({0: dropped} if dropped else {}), is_shaded=True),
        ]
    return columns


class _Layout:
    """Where each box goes, in inches from the top left."""

    def __init__(self, flow: Flow) -> None:
        self.columns = _columns(flow)
        self.box_width = 3.05 if len(self.columns) == 2 else 2.05
        self.lines = {
            (place, row): self._wrapped(entries)
            for place, column in enumerate(self.columns)
            for row, entries in column.boxes.items()
        }
        rows = range(1 + max(row for _, row in self.lines))
        most = [max(len(own) for (_, at), own in self.lines.items() if at == row) for row in rows]
        # A phase's band must be long enough for its name.
        self.heights = [
            max(0.9 if row in (0, 4) else 0.4, _LINE * most[row] + 2 * _PADDING) for row in rows
        ]
        self.tops = [_HEADER + sum(self.heights[:row]) + _GAP * row for row in rows]
        self.size = self.left(len(self.columns)) - _GAP, self.tops[-1] + self.heights[-1]

    def left(self, place: int) -> float:
        return _BAND + 0.12 + place * (self.box_width + _GAP)

    def centre(self, place: int) -> float:
        return self.left(place) + self.box_width / 2

    def middle(self, row: int) -> float:
        return self.tops[row] + self.heights[row] / 2

    def _wrapped(self, entries: _Entries) -> list[str]:
        lines = []
        for label, n in entries:
            indent = " " * (len(label) - len(label.lstrip()))
            # Underscores keep a count on one line while the text is wrapped.
            tail = "" if n is None else f"(n_=_{n:,})"
            width = int(_LETTERS_AN_INCH * (self.box_width - 2 * _PADDING)) - len(indent) // 2
            text = plain(f"{label[:80]} {tail}", wrap=width).replace(tail, tail.replace("_", " "))
            lines += [indent + line for line in text.split("\n")]
        return lines


def flow_size(flow: Flow) -> tuple[float, float]:
    """Return the size that fits the diagram's text."""
    width, height = _Layout(flow).size
    return width + 0.1, height + 0.1


@styled
def prisma_diagram(flow: Flow, *, ax: Axes | None = None) -> Axes:
    """Draw ``prisma_flow(review)``, after Page et al. (2021)."""
    ax, layout = new_axes(ax, flow_size(flow)), _Layout(flow)
    for name, (first, last) in _PHASES.items():
        last = min(last, len(layout.tops) - 1)
        top, bottom = layout.tops[first], layout.tops[last] + layout.heights[last]
        _label(ax, name, (0, top, _BAND, bottom - top), _BAND_COLOUR, rotation=90)
    for place, column in enumerate(layout.columns):
        if column.header:
            width = layout.box_width + (layout.box_width + _GAP) * (len(column.boxes) > 1)
            colour = _SIDE_COLOUR if column.is_shaded else _HEADER_COLOUR
            _label(ax, column.header, (layout.left(place), 0, width, _HEADER - 0.14), colour)
        for row in column.boxes:
            _box(ax, layout, place, row)
        _arrows(ax, layout, place)
    ax.set(xlim=(0, layout.size[0]), ylim=(layout.size[1], 0))
    ax.set_axis_off()
    return ax


def _label(
    ax: Axes, text: str, area: tuple[float, float, float, float], colour: str, rotation: int = 0
) -> None:
    left, top, width, height = area
    style = "round,pad=0,rounding_size=0.07"
    ax.add_patch(
        FancyBboxPatch((left, top), width, height, style, color=colour, linewidth=0, clip_on=False)
    )
    centre = left + width / 2, top + height / 2
    ax.text(*centre, text, ha="center", va="center", rotation=rotation, size=8, in_layout=False)


def _box(ax: Axes, layout: _Layout, place: int, row: int) -> None:
    left, fill = layout.left(place), "#F2F2F2" if layout.columns[place].is_shaded else "#FFFFFF"
    corner, size = (left, layout.tops[row]), (layout.box_width, layout.heights[row])
    ax.add_patch(
        Rectangle(corner, *size, facecolor=fill, edgecolor="#000000", linewidth=0.8, clip_on=False)
    )
    text = "\n".join(layout.lines[place, row])
    look = {"va": "center", "size": _FONT_SIZE, "linespacing": 1.35, "in_layout": False}
    ax.text(left + _PADDING, layout.middle(row), text, **look)  # type: ignore[arg-type]


def _arrows(ax: Axes, layout: _Layout, place: int) -> None:
    """Draw the arrows into a side column's boxes, or down a main column and on to the included."""
    column, rows = layout.columns[place], sorted(layout.columns[place].boxes)

    def arrow(*points: tuple[float, float]) -> None:
        ax.plot(*zip(*points[:-1], strict=True), color="#000000", linewidth=0.8)
        ax.annotate("", points[-1], points[-2], arrowprops=_ARROW)

    if not column.header:
        for row in rows:
            end = layout.left(place), layout.middle(row)
            arrow((end[0] - _GAP, end[1]), end)
        return
    x, bottoms = (
        layout.centre(place),
        [sum(own) for own in zip(layout.tops, layout.heights, strict=True)],
    )
    for above, below in pairwise(rows):
        arrow((x, bottoms[above]), (x, layout.tops[below]))
    if column.is_shaded:
        main = next(n for n, own in enumerate(layout.columns) if not own.is_shaded)
        y = layout.middle(4 if place > main else 5)
        edge = layout.left(main) + layout.box_width * (place > main)
        arrow((x, bottoms[rows[-1]]), (x, y), (edge, y))
