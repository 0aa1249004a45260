"""Figures as SVG, PDF and PNG, the same bytes every time."""

import gc
import io
import multiprocessing
import sys
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial

import matplotlib.figure

from litreview.processes import follow_parent
from litreview.report.document import Figure
from litreview.report.figures.style import house_style

_DOTS_PER_INCH = 150
# Beyond this, marks are drawn as pixels, or the file would be too slow to open.
_MOST_VECTOR_ROWS = 3000


def render(figure: Figure) -> dict[str, bytes]:
    """Return a figure's files by ending. The SVG carries the digest of its data."""
    metadata = {
        "svg": {"Date": None, "Creator": "litreview", "Identifier": figure.digest()},
        "pdf": {"CreationDate": None, "Creator": "litreview"},
        "png": {"Software": "litreview"},
    }
    files = {}
    with house_style(), warnings.catch_warnings():
        # The SVG leaves text to the viewer's fonts, whichever scripts this machine's cover.
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        canvas = matplotlib.figure.Figure(figsize=figure.size, layout="constrained")
        ax = figure.draw(ax=canvas.add_subplot())
        for marks in ax.collections if len(figure.data) > _MOST_VECTOR_ROWS else ():
            marks.set_rasterized(True)
        layout = canvas.get_layout_engine()
        assert layout is not None
        layout.execute(canvas)
        canvas.set_layout_engine(None)  # Laying out once saves half the time.
        for ending, own in metadata.items():
            content = io.BytesIO()
            options = {"pil_kwargs": {"compress_level": 3}} if ending == "png" else {}
            canvas.savefig(content, format=ending, metadata=own, dpi=_DOTS_PER_INCH, **options)  # type: ignore[arg-type]
            files[ending] = content.getvalue()
    return files


@contextmanager
def rendering(figures: Sequence[Figure], workers: int = 1) -> Iterator[Iterator[tuple[str, bytes]]]:
    """Start drawing in ``workers`` processes. Yields an iterator over file names and contents."""
    with ExitStack() as stack:
        rendered: Iterator[dict[str, bytes]] = map(render, figures)
        if workers > 1 and len(figures) > 2:
            house_style()  # Loads the fonts once, for forked workers to inherit.
            gc.freeze()  # Their collectors then leave the inherited objects alone.
            stack.callback(gc.unfreeze)
            context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
            # A pool that is interrupted while it starts cannot shut its own workers down. Closing
            # the lifeline would not tell them, since forked workers hold both of its ends.
            lifeline, held = map(stack.enter_context, context.Pipe(duplex=False))
            stack.callback(held.send, "stop")
            start_worker = partial(follow_parent, lifeline, writes_files=False)
            pool = ProcessPoolExecutor(min(workers, len(figures)), context, start_worker)
            stack.callback(pool.shutdown, cancel_futures=True)
            rendered = pool.map(render, figures)
        yield (
            (f"{figure.name}.{ending}", content)
            for figure, files in zip(figures, rendered, strict=True)
            for ending, content in files.items()
        )
