"""Minimising a likelihood of several parameters, with exact gradients."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from scipy.optimize import OptimizeResult, minimize

from litreview.stats.checks import Float64Array, NotConverged

#: Takes real or complex parameters and is analytic in them.
Objective = Callable[[Any], Any]

_STEP = 1e-30
_FLAT = 1e-5
# A search that comes this near a peak already found, on a log scale, would only find it again.
_NEAR = 0.1


def value_and_gradient(objective: Objective, point: Float64Array) -> tuple[float, Float64Array]:
    """Differentiate by complex steps, which, unlike differences, lose no digits."""
    values = np.array([objective(point + 1j * _STEP * unit) for unit in np.eye(len(point))])
    return float(values[0].real), values.imag / _STEP


def minimise(
    objective: Objective,
    starts: Sequence[Float64Array],
    lower: Float64Array,
    what: str,
    *,
    upper: float = 50,
) -> Float64Array:
    """Return the best point in the bounds from any of ``starts``. One not flat is refused."""
    results: list[OptimizeResult] = []

    def is_flat(result: OptimizeResult) -> bool:
        slope = np.where(result.x <= lower, np.minimum(result.jac, 0), result.jac)
        return bool(abs(slope).max() <= _FLAT * max(1, abs(result.fun)) ** 0.5)

    def stop_at_known_peak(intermediate_result: OptimizeResult) -> None:
        point, value = intermediate_result.x, intermediate_result.fun
        if any(abs(point - r.x).max() < _NEAR and value >= r.fun and is_flat(r) for r in results):
            raise StopIteration

    for start in starts:
        # A search may pass through points where the objective cannot be computed.
        with suppress(np.linalg.LinAlgError), np.errstate(all="ignore"):
            result = minimize(
                lambda point: value_and_gradient(objective, point),
                start,
                jac=True,
                method="L-BFGS-B",
                bounds=[(bound, upper) for bound in lower],
                callback=stop_at_known_peak,
                options={"ftol": 1e-15, "gtol": 1e-8, "maxiter": 500, "maxcor": 20},
            )
            if np.isfinite(result.fun):
                results.append(result)
    least = min((result.fun for result in results), default=np.inf)
    for result in sorted(results, key=lambda result: result.fun):
        if result.fun <= least + 1e-9 * max(1, abs(least)) and is_flat(result):
            return np.asarray(result.x)
    raise NotConverged(f"{what} did not converge. Try a simpler model.")
