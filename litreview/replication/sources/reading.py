"""Taking something other than its states from a text model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from litreview.errors import LitreviewError
from litreview.features.readout import Readout
from litreview.features.text import Presentation, TextModel
from litreview.replication.parts import Float32Array, Part


@dataclass(frozen=True)
class Pass:
    """A loaded model, the stimuli to give it and how, and the layers that are wanted."""

    model: TextModel
    part: Part
    shown: Presentation
    readouts: Sequence[Readout]

    def as_words(self) -> tuple[list[list[str]], Presentation]:
        """Return each passage's words, and how to show them. Separate texts come edited."""
        part, edit = self.part, self.shown.edit
        if not edit or part.stories:
            return part.passages, self.shown
        return [edit.apply(text).split() for text in part.contents], replace(self.shown, edit=None)

    def passages_in_order(self, wanted: str) -> list[list[str]]:
        """Return the words for a reading that cannot follow an edit of running text."""
        passages, shown = self.as_words()
        if shown.edit:
            raise LitreviewError(f"Scrambled running text has no {wanted}.")
        return passages


@dataclass(frozen=True)
class Reading:
    """What is taken from a model. ``run`` returns a row for each stimulus, for each readout.

    It is of a ``window`` of words, or else as wide as the model. It has a layer for each block, or
    else just one. ``options`` identify it in the cache.
    """

    options: dict[str, Any]
    run: Callable[[Pass], list[Float32Array]]
    window: int | None = None
    is_by_block: bool = False
    needs_head: bool = False
    uses_start_token: bool = False
    uses_context: bool = False


def _states(given: Pass) -> list[Float32Array]:
    model, part = given.model, given.part
    if not part.stories:
        return list(model.items(part.contents, given.readouts, given.shown).values())
    by_word = model.running_text(part.passages, given.readouts, given.shown)
    return list(map(part.from_words, by_word.values()))


STATES = Reading({"kind": "states"}, _states, uses_start_token=True, uses_context=True)
