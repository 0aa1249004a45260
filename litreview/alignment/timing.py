"""From words to scanner volumes: resampling and delays."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import sparse

from litreview.errors import LitreviewError
from litreview.tensors import Array, as_tensor, like

_LANCZOS_LOBES = 3


def lanczos_weights(
    word_times: NDArray[np.floating], row_times: NDArray[np.floating], tr: float
) -> sparse.csr_array:
    """Return the weights (n_rows, n_words) that resample one run's words to its rows.

    As in the code of Antonello et al. (2023), the cutoff is 1 / ``tr`` and the weights are not
    normalised. Huth et al. (2016) describe this filter with its cutoff at the Nyquist frequency.
    """
    lag = (row_times[:, None] - word_times[None, :]) / tr
    rows, words = np.nonzero(np.abs(lag) < _LANCZOS_LOBES)
    near = lag[rows, words]
    weights = np.sinc(near) * np.sinc(near / _LANCZOS_LOBES)
    return sparse.csr_array((weights.astype(np.float32), (rows, words)), shape=lag.shape)


def sum_weights(word_rows: NDArray[np.integer], n_rows: int) -> sparse.csr_array:
    """Return the weights (n_rows, n_words) that add up the words heard in each row."""
    n_words = len(word_rows)
    ones = np.ones(n_words, dtype=np.float32)
    return sparse.csr_array((ones, (word_rows, np.arange(n_words))), shape=(n_rows, n_words))


def require_whole_delays(delays: Sequence[int]) -> None:
    """Refuse a delay that is negative or a fraction of a row."""
    if any(delay < 0 or delay != int(delay) for delay in delays):
        raise LitreviewError(f"Delays are whole numbers of rows from 0 up, not {list(delays)}.")


def add_delays(
    features: Array,
    delays: Sequence[int],
    runs: NDArray[np.integer],
    padding: Array | None = None,
) -> Array:
    """Stack delayed copies: (n_rows, n) -> (n_rows, len(delays) * n).

    None crosses a run. Before a run's start is ``padding`` (n,), or else zeros.
    """
    require_whole_delays(delays)
    values, runs = as_tensor(features), np.asarray(runs)
    before = torch.zeros_like(values[0]) if padding is None else as_tensor(padding).to(values)
    rows = np.arange(len(values))[:, None]
    sources = rows - np.asarray(delays, dtype=int)
    is_inside = (sources >= 0) & (runs[sources.clip(min=0)] == runs[rows])
    sources = torch.as_tensor(np.where(is_inside, sources, len(values)), device=values.device)
    delayed = torch.cat([values, before[None]]).index_select(0, sources.ravel())
    return like(features, delayed.reshape(len(values), -1))
