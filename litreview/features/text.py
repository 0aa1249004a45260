"""Layers of a text model for words, sentences and running text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from litreview.errors import LitreviewError
from litreview.features.edits import Edit
from litreview.features.identity import ModelRef
from litreview.features.network import hidden_states, load_network
from litreview.features.readout import Readout
from litreview.features.tokens import (
    Tokenizer,
    Window,
    sliding_windows,
    trailing_windows,
    word_windows,
)

Features = dict[Readout, NDArray[np.float32]]
#: Texts as lists of words. A model's context never crosses from one to the next.
Passages = Sequence[Sequence[str]]

_BATCH_TOKENS = {"cpu": 1024, "cuda": 8192}


@dataclass(frozen=True)
class Presentation:
    """How text is shown to a model. Readouts of one presentation share its passes.

    In running text, a causal model's window grows to ``context`` tokens and restarts from its
    last ``kept_context``, at most half. A bidirectional model gets a window ending at each word,
    or with "passage" the windows of a causal one, so that it sees later words too.
    With ``context_words``, any model gets each word after only that many others.
    """

    start_token: bool = True
    context: int = 512
    kept_context: int | None = None
    bidirectional_context: int | Literal["passage"] = 32
    context_words: int | None = None
    edit: Edit | None = None


class Batch(NamedTuple):
    """A model's inputs, and for each output row its span: [sequence, first token, end token]."""

    inputs: dict[str, Tensor]
    rows: list[int]
    spans: Tensor


class TextModel:
    """A loaded text model, with its output ``head`` if asked. Special tokens are never pooled."""

    def __init__(
        self, model: ModelRef, device: torch.device | None = None, *, head: bool = False
    ) -> None:
        self.device = device or torch.device("cpu")
        self.tokenizer = Tokenizer(model)
        self.network = load_network(model, self.device, head=head)
        self.batch_tokens = _BATCH_TOKENS[self.device.type]
        if head and not self.is_causal:
            raise LitreviewError("It sees later words, so it does not predict the next one.")

    @cached_property
    def is_causal(self) -> bool:
        """Whether a token's state ignores what follows it. Configurations do not always say."""
        tokens = sorted(set(self.tokenizer.texts(["the cat sat on a mat"])[0]))
        first, second = (
            hidden_states(self.network, self._inputs([[tokens[0], tokens[1], last]]))[0][-1][0, :2]
            for last in tokens[-2:]
        )
        return bool((first - second).norm() <= 1e-6 * first.norm())

    def items(
        self, texts: Sequence[str], readouts: Sequence[Readout], shown: Presentation | None = None
    ) -> Features:
        """Present each text alone. Returns (n_texts, n_features) for each readout."""
        shown = shown or Presentation()
        edited = [shown.edit.apply(text) for text in texts] if shown.edit else texts
        return self.read(Window.each(self.tokenizer.texts(edited)), readouts, shown.start_token)

    def running_text(
        self, passages: Passages, readouts: Sequence[Readout], shown: Presentation | None = None
    ) -> Features:
        """Present each word after those before it. Returns (n_words, n_features) per readout."""
        shown = shown or Presentation()
        return self.read(self.windows(passages, shown), readouts, shown.start_token)

    def static(self, tokens: Sequence[list[int]]) -> NDArray[np.float32]:
        """Average the embedding table's rows over each list of tokens."""
        table = self.network.get_input_embeddings().weight
        return torch.stack([table[ids].mean(0) for ids in tokens]).cpu().numpy()

    def windows(self, passages: Passages, shown: Presentation) -> list[Window]:
        """Cut running text into windows, whose rows count the words of all passages."""
        if shown.edit and shown.context_words is None:
            raise LitreviewError(
                "Scrambling running text needs 'context_words', the words shuffled before each."
            )
        room = self._positions - sum(map(len, self._frame(shown.start_token)))
        most, seed, found = min(shown.context, room), shown.edit.seed if shown.edit else None, []
        for words, start in zip(passages, accumulate(map(len, passages), initial=0), strict=False):
            tokens = self.tokenizer.words(words)
            if shown.context_words is not None:
                within = self.tokenizer.words([words[0]] * 2)[1]
                own = word_windows(tokens, shown.context_words, seed, within)
            elif self.is_causal or shown.bidirectional_context == "passage":
                own = sliding_windows(tokens, most, min(shown.kept_context or most, most // 2))
            else:
                own = trailing_windows(tokens, min(shown.bidirectional_context, room))
            found += [window.moved(start) for window in own]
        return found

    def read(
        self, windows: Sequence[Window], readouts: Sequence[Readout], start_token: bool
    ) -> Features:
        """Run the windows and return (n_rows, n_features) for each readout."""
        if any(readout.pooling == "flatten" for readout in readouts):
            raise LitreviewError("Text cannot be flattened. Use 'pooling: last' or 'mean'.")
        n_rows = sum(len(window.spans) for window in windows)
        features: Features = {}
        for batch in self.batches(windows, start_token):
            # No token of a causal model sees the padding after it, and masking takes time.
            inputs = {"input_ids": batch.inputs["input_ids"]} if self.is_causal else batch.inputs
            states = hidden_states(self.network, inputs)
            for readout in readouts:
                pooled = readout.pool(*states, batch.spans).cpu().numpy()
                if readout not in features:
                    features[readout] = np.empty((n_rows, pooled.shape[1]), dtype=np.float32)
                features[readout][batch.rows] = pooled
        return features

    def batches(self, windows: Iterable[Window], start_token: bool) -> Iterator[Batch]:
        """Group windows of like length. Equal ones are run once."""
        before, after = self._frame(start_token)
        n_special = len(before) + len(after)
        spans: dict[tuple[int, ...], list[tuple[int, int, int]]] = {}
        for window in sorted(windows, key=lambda window: -len(window.ids)):
            spans.setdefault(tuple(window.ids), []).extend(window.spans)
        distinct, start = list(spans), 0
        while start < len(distinct):
            length = len(distinct[start]) + n_special
            if length > self._positions:
                raise LitreviewError(
                    f"Stimulus {spans[distinct[start]][0][0] + 1} has {length} tokens, and the "
                    f"model takes at most {self._positions}."
                )
            batch = distinct[start : start + max(1, self.batch_tokens // length)]
            # A much shorter window starts the next batch rather than be mostly padding.
            batch = [ids for ids in batch if len(ids) + n_special >= 0.75 * length]
            read = [(sequence, *span) for sequence, ids in enumerate(batch) for span in spans[ids]]
            yield Batch(
                self._inputs([[*before, *ids, *after] for ids in batch]),
                [row for _, row, _, _ in read],
                torch.tensor([(s, a + len(before), b + len(before)) for s, _, a, b in read]),
            )
            start += len(batch)

    @property
    def _positions(self) -> int:
        stated = getattr(self.network.config, "max_position_embeddings", None)
        # RoBERTa's positions start after its padding index.
        skipped = getattr(getattr(self.network, "embeddings", None), "padding_idx", -1) + 1
        return int(stated - skipped if stated else self.tokenizer.backend.model_max_length)

    def _frame(self, start_token: bool) -> tuple[list[int], list[int]]:
        return self.tokenizer.frame(causal=self.is_causal) if start_token else ([], [])

    def _inputs(self, sequences: list[list[int]]) -> dict[str, Tensor]:
        """Pad on the right, whatever the tokenizer prefers, so that positions do not shift."""
        lengths = torch.tensor([len(ids) for ids in sequences])
        longest = int(lengths.max())
        padding = self.tokenizer.backend.pad_token_id or 0
        ids = torch.tensor([ids + [padding] * (longest - len(ids)) for ids in sequences])
        mask = (torch.arange(longest) < lengths[:, None]).long()
        return {"input_ids": ids.to(self.device), "attention_mask": mask.to(self.device)}
