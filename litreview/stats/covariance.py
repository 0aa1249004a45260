"""The covariance of dependent effects: a diagonal, plus one shared term per group of each factor.

Factors that nest are inverted one after another by Sherman-Morrison, in time and memory linear
in k. Those that cross are inverted together by Woodbury's identity. Variances may be complex,
for ``optimise``.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from litreview.errors import LitreviewError
from litreview.stats.checks import Float64Array
from litreview.stats.likelihood import Basis, log_likelihood

MOST_CROSSED_VALUES = 20_000_000
MOST_CROSSED_LEVELS = 3000


@dataclass(frozen=True)
class Factor:
    """Each effect's group, numbered from 0, and its loading on the group's shared term."""

    codes: NDArray[np.intp]
    loadings: Float64Array

    @cached_property
    def n_levels(self) -> int:
        """The number of groups."""
        return int(self.codes.max()) + 1

    @cached_property
    def transposed(self) -> sparse.csr_array:
        """Z', (n_levels, k)."""
        return sparse.csr_array((self.loadings, (self.codes, np.arange(len(self.codes)))))

    def is_within(self, codes: NDArray[Any]) -> bool:
        """Tell whether each of this factor's groups has one value of ``codes``."""
        value = np.empty(self.n_levels, dtype=codes.dtype)
        value[self.codes] = codes
        return bool((value[self.codes] == codes).all())


class Structure:
    """A diagonal and factors, sorted into a nested chain and the rest."""

    def __init__(self, diagonal: Float64Array, factors: Sequence[Factor]) -> None:
        self.diagonal, self.factors = diagonal, factors
        self.nested: list[int] = []
        self.crossed: list[int] = []
        for number in sorted(range(len(factors)), key=lambda n: -factors[n].n_levels):
            fits = not self.nested or factors[self.nested[-1]].is_within(factors[number].codes)
            (self.nested if fits else self.crossed).append(number)
        levels = sum(factors[number].n_levels for number in self.crossed)
        if levels > MOST_CROSSED_LEVELS or levels * len(diagonal) > MOST_CROSSED_VALUES:
            raise LitreviewError(
                f"The crossed factors have {levels:,} levels for {len(diagonal):,} effects. The"
                f" limits are {MOST_CROSSED_LEVELS:,} levels and a product of"
                f" {MOST_CROSSED_VALUES:,}."
            )


@dataclass(frozen=True)
class GeneralisedFit:
    """Generalised least squares, in the basis's columns."""

    basis: Basis
    coefficients: Any
    information: Any
    q: Any
    log_determinant: Any

    def log_likelihood(self, restricted: bool) -> Any:
        """Return the log likelihood."""
        k, p = self.basis.k, self.basis.p
        information = _log_determinant(self.information / k) if restricted else None
        return log_likelihood(k, p, self.log_determinant, self.q, information)


class Covariance:
    """V = diag(diagonal) + the sum over factors of variance * ZZ'."""

    def __init__(self, structure: Structure, variances: Any) -> None:
        self.structure, self.variances = structure, variances
        self.log_determinant = np.log(structure.diagonal).sum()
        self._updates: list[tuple[Factor, Any]] = []
        self._crossed = None
        for number in structure.nested:
            factor, variance = structure.factors[number], variances[number]
            # V so far has no entries between this factor's groups, so one solve serves them all.
            solved = self.solve(factor.loadings[:, None])
            growth = 1 + variance * (factor.transposed @ solved)
            self.log_determinant = self.log_determinant + np.log(growth).sum()
            self._updates.append((factor, solved * (variance / growth)[factor.codes]))
        if structure.crossed:
            factors = [structure.factors[number] for number in structure.crossed]
            transposed = sparse.vstack([factor.transposed for factor in factors]).tocsr()
            scales = np.repeat(variances[structure.crossed], [f.n_levels for f in factors])[:, None]
            solved = self.solve(transposed.T.toarray())
            growth = np.eye(len(scales)) + scales * (transposed @ solved)
            self.log_determinant = self.log_determinant + _log_determinant(growth)
            self._crossed = transposed, scales, solved, growth

    def solve(self, columns: Any) -> Any:
        """Return inv(V) @ columns, (k, n)."""
        result = columns / self.structure.diagonal[:, None]
        for factor, update in self._updates:
            result = result - update * (factor.transposed @ result)[factor.codes]
        if self._crossed is not None:
            transposed, scales, solved, growth = self._crossed
            result = result - solved @ np.linalg.solve(growth, scales * (transposed @ result))
        return result

    def fit(self, effects: Float64Array, basis: Basis) -> GeneralisedFit:
        """Regress effects on the basis."""
        # The unweighted fit is taken out first, so that a large mean costs no digits.
        rough = basis.columns.T @ effects / basis.k
        both = np.column_stack([basis.columns, effects - basis.columns @ rough])
        products = both.T @ self.solve(both)
        information, moments = products[:-1, :-1], products[:-1, -1]
        change = np.linalg.solve(information, moments)
        q = products[-1, -1] - moments @ change
        return GeneralisedFit(basis, rough + change, information, q, self.log_determinant)

    def blocks(self, rows: NDArray[np.intp]) -> Float64Array:
        """Return V's blocks (n_blocks, size, size) for rows (n_blocks, size)."""
        blocks = self.structure.diagonal[rows][:, :, None] * np.eye(rows.shape[1])
        for factor, variance in zip(self.structure.factors, self.variances, strict=True):
            codes, loadings = factor.codes[rows], factor.loadings[rows]
            shared = codes[:, :, None] == codes[:, None, :]
            blocks += variance * shared * loadings[:, :, None] * loadings[:, None, :]
        return np.asarray(blocks)


def _log_determinant(matrix: Any) -> Any:
    phase, size = np.linalg.slogdet(matrix)
    return size + np.log(phase)
