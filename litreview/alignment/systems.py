"""The ridge equations of a fold's splits, and conjugate gradients for many of them at once.

No split's matrix is formed or decomposed. It is the fold's Z'Z less that of the rows which the
split leaves out, and one eigenbasis of all rows preconditions it. That basis decides only how
soon the residual vanishes. The solution is that of the split's training rows alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from litreview.alignment.eigenbasis import Eigenbasis
from litreview.alignment.folds import Rows, Split
from litreview.alignment.moments import Moments, Product
from litreview.products import linear

# Directions whose eigenvalue is under this share of alpha are preconditioned all alike.
_FAINT = 0.2


@dataclass(frozen=True)
class Adjustment:
    """Turns a shared design into one fold's: ``(features - others @ slopes) * scale``.

    Features and the other columns both come in a block for each delay.
    """

    slopes: Tensor  # (n_others, width)
    scale: Tensor  # (width,)

    def of_rows(self, rows: Tensor) -> Tensor:
        """Map rows of the shared design (..., n_columns) to the fold's (..., n_features)."""
        n_others, width = self.slopes.shape
        n_delays = rows.shape[-1] // (width + n_others)
        features = rows[..., : n_delays * width].unflatten(-1, (n_delays, width))
        if n_others:
            others = rows[..., n_delays * width :].unflatten(-1, (n_delays, n_others))
            features = features - others @ self.slopes.to(rows)
        return (features * self.scale.to(rows)).flatten(-2)

    def of_weights(self, weights: Tensor) -> Tensor:
        """Map the fold's weights (..., n_features) to those that predict alike when shared."""
        scaled = weights.unflatten(-1, (-1, len(self.scale))) * self.scale.to(weights)
        if not len(self.slopes):
            return scaled.flatten(-2)
        others = -scaled @ self.slopes.T.to(weights)
        return torch.cat([scaled.flatten(-2), others.flatten(-2)], dim=-1)


class Responses:
    """A batch of targets (n_rows, n_targets), and its moments with a design in each cell."""

    def __init__(self, responses: Tensor, moments: Moments) -> None:
        values = responses.to(moments.design.device, torch.float64).nan_to_num()
        self.shift = values.mean(0)
        values -= self.shift
        self.sums = torch.stack([values[rows].sum(0) for rows in moments.cells])
        self.squares = torch.stack([values[rows].square().sum(0) for rows in moments.cells])
        self.cross = moments.cross(values.to(moments.design))
        self.rotated_cross = moments.eigenbasis.rotated(self.cross)


@dataclass(frozen=True)
class Fold:
    """What the splits of one fold share. ``product`` is over its training ``rows``."""

    moments: Moments
    rows: Rows
    product: Product
    adjustment: Adjustment
    basis: Eigenbasis


class Systems:
    """The equations of each split, for all targets. Arrays have the splits on their first axis.

    ``splits`` are rows of the design, among the fold's. A split may hold no rows out.
    """

    def __init__(self, fold: Fold, responses: Responses, splits: Sequence[Split]) -> None:
        moments, rows, dtype = fold.moments, fold.rows, fold.moments.design.dtype
        self.adjustment, self.basis, self.all_rows = fold.adjustment, fold.basis, fold.product
        gaps = [np.setdiff1d(rows, np.concatenate(split), assume_unique=True) for split in splits]
        self.tests = [moments.of_held_out(test) for _, test in splits]
        self.gaps = {n: moments.of_held_out(gap) for n, gap in enumerate(gaps) if len(gap)}
        in_train, in_test = (moments.membership(own) for own in zip(*splits, strict=True))
        sizes = in_train.new_tensor([len(cell) for cell in moments.cells])[:, None]
        n_train, n_test = in_train @ sizes, in_test @ sizes  # (n_splits, 1)
        centre, level = in_train @ moments.sums / n_train, in_train @ responses.sums / n_train
        test_sum, test_total = in_test @ moments.sums, in_test @ responses.sums
        self.n_train, self.n_test = n_train.to(dtype), n_test.clamp(min=1)
        #: The training means of the design and of the targets.
        self.centre, self.level = centre.to(dtype), level + responses.shift
        #: The sum of the held-out rows of the design, less the training mean of each.
        self.test_sum = (test_sum - n_test * centre).to(dtype)
        #: The held-out sum of squares about the training mean.
        self.null = in_test @ responses.squares - level * (2 * test_total - n_test * level)

        self._in_train, self._in_test, self._responses = in_train, in_test, responses
        self._level, self._test_total, self._moments = level, test_total, moments
        trained, self.test_cross = self._centred(responses.cross, self.centre, self.test_sum)
        self.cross = self.adjustment.of_rows(trained)

    def _centred(self, cross: Tensor, centre: Tensor, test_sum: Tensor) -> tuple[Tensor, Tensor]:
        """Add up the cells' Y'Z over training and held-out rows, about the training means."""

        def less(moment: Tensor, targets: Tensor, columns: Tensor) -> Tensor:
            return moment.addcmul_(targets.to(cross)[:, :, None], columns[:, None], value=-1)

        trained = torch.tensordot(self._in_train.to(cross), cross, 1)
        tested = torch.tensordot(self._in_test.to(cross), cross, 1)
        tested = less(less(tested, self._test_total, centre), self._level, test_sum)
        return less(trained, self._level * self.n_train, centre), tested

    @cached_property
    def eigenvalues(self) -> Tensor:
        """Those that a split's Z'Z would have if its rows were like all others."""
        return self.basis.values * float(self.n_train.mean())

    def conditions(self, alphas: Tensor) -> Tensor:
        """Estimate the condition number of the equations at each alpha."""
        has_full_rank = self.n_train.min() > 2 * self.cross.shape[2]
        least = float(self.eigenvalues[-1]) if has_full_rank else 0.0
        return (float(self.eigenvalues[0]) + alphas) / (least + alphas)

    def least_share_trained(self) -> float:
        """Return the least variance, with all rows' as 1, that any split has in any one feature or
        along any strong direction.
        """
        moments, in_train = self._moments, self._in_train
        sums = torch.tensordot(in_train, moments.strong_moments, 1)
        means = sums / sums[:, -1:, -1:]
        covariances = (means - means[:, :, -1:] * means[:, -1:])[:, :-1, :-1]
        of_directions = torch.linalg.eigvalsh(covariances).flatten()

        with_all = torch.cat([in_train, moments.membership([moments.rows])])
        counts = with_all @ moments.strong_moments[:, -1, -1:]
        variances = with_all @ moments.squares / counts - (with_all @ moments.sums / counts) ** 2
        variances = variances[:, : sum(moments.bands)]
        of_features = (variances[:-1] / variances[-1])[:, variances[-1] > 0].flatten()
        return float(torch.cat([of_directions, of_features, of_features.new_ones(1)]).min())

    def rough_errors(self, alphas: Tensor) -> tuple[Tensor, Tensor]:
        """Guess the held-out errors (n_alphas, n_targets), as if all rows had one covariance.

        Also returns the mean square of the predictions, which is the doubtful part of a guess.
        """
        basis, responses = self.basis, self._responses
        cross = responses.rotated_cross if basis.scale is None else basis.rotated(responses.cross)
        means = basis.rotated(torch.stack([self.centre, self.test_sum]))
        trained, tested = self._centred(cross, *means)
        shrinkage = 1 / (self.eigenvalues + alphas[:, None])
        overlap = (trained * tested / self.n_test[:, None].to(tested)).mean(0).double()
        squares = trained.square().mean(0).double() * self.basis.values
        spread = shrinkage.square() @ squares.T
        return spread - 2 * shrinkage @ overlap.T, spread

    def times(self, weights: Tensor) -> tuple[Tensor, Tensor]:
        """Multiply shared weights (n_splits, n, n_columns) by the training rows' centred Z'Z.

        Also returns their product with the held-out rows' Z'Z, which is not centred.
        """
        tested = torch.stack([own.times(w) for own, w in zip(self.tests, weights, strict=True)])
        trained = self.all_rows.times(weights.flatten(0, 1)).view_as(weights).sub_(tested)
        for split, gap in self.gaps.items():
            trained[split] -= gap.times(weights[split])
        means = weights @ self.centre[:, :, None] * self.n_train[:, None]
        return trained.addcmul_(means, self.centre[:, None], value=-1), tested

    def precondition(self, residuals: Tensor, alphas: Tensor) -> Tensor:
        """Solve roughly for residuals (n_splits, n, n_features), each at its alpha (n,)."""
        solved = torch.empty_like(residuals)
        for alpha in alphas.unique().tolist():
            own = (alphas == alpha).nonzero()[:, 0]
            strong = int((self.eigenvalues > _FAINT * alpha).sum())
            rows, columns = self.basis.leading(strong, residuals.dtype)
            rank, given = len(rows), residuals[:, own]
            faint = float(self.eigenvalues[rank:].sum()) / max(1, residuals.shape[2] - rank)
            # With no direction left over, any value will do, and this one rounds least.
            faint = float(self.eigenvalues[-1]) if rank == residuals.shape[2] else faint
            gains = (1 / (self.eigenvalues[:rank] + alpha) - 1 / (faint + alpha)).to(given)
            correction = linear(linear(given, rows).mul_(gains), columns)
            solved[:, own] = correction.add_(given, alpha=1 / (faint + alpha))
        return solved


@dataclass
class Solutions:
    """Solutions in progress, each for one target and alpha, in every split.

    Each field is (n_splits or 1, n_solutions, ...).
    """

    target: Tensor
    alpha: Tensor
    #: For the shared design, and their product with the held-out rows' Z'Z.
    weights: Tensor
    tested: Tensor
    residual: Tensor
    direction: Tensor
    #: The residual's squared size under the preconditioner, now and at the start.
    size: Tensor
    first_size: Tensor

    @classmethod
    def start(cls, systems: Systems, targets: Tensor, alphas: Tensor) -> "Solutions":
        """Start from weights of zero."""
        residual = systems.cross[:, targets]
        direction = systems.precondition(residual, alphas)
        size = torch.linalg.vecdot(residual, direction)
        weights = residual.new_zeros(*size.shape, systems.centre.shape[1])
        return cls(
            targets[None], alphas[None], weights, weights.clone(), residual, direction, size, size
        )

    @property
    def remaining(self) -> Tensor:
        """The residual as a share of the first, in the split where that is largest."""
        return _ratio(self.size, self.first_size).amax(0).sqrt()

    def step(self, systems: Systems) -> None:
        """Take one step of preconditioned conjugate gradients."""
        shared = systems.adjustment.of_weights(self.direction)
        trained, tested = systems.times(shared)
        product = systems.adjustment.of_rows(trained)
        product.addcmul_(self.alpha.to(product)[..., None], self.direction)
        length = _ratio(self.size, torch.linalg.vecdot(self.direction, product))[..., None]
        self.weights.addcmul_(length, shared)
        self.tested.addcmul_(length, tested)
        self.residual.addcmul_(length, product, value=-1)
        solved = systems.precondition(self.residual, self.alpha[0])
        size = torch.linalg.vecdot(self.residual, solved)
        self.direction = solved.addcmul_(_ratio(size, self.size)[..., None], self.direction)
        self.size = size

    def errors(self, systems: Systems) -> Tensor:
        """Return the mean squared held-out errors, (n_splits, n_solutions)."""
        target = self.target[0]
        means = torch.stack([systems.centre, systems.test_sum], dim=2)
        at_centre, at_sum = (self.weights @ means).double().unbind(2)
        gain = torch.sub(self.tested, systems.test_cross[:, target], alpha=2)
        gain = torch.linalg.vecdot(self.weights, gain).double()
        centring = at_centre * (2 * at_sum + systems.n_test * at_centre)
        return (systems.null[:, target] + gain - centring) / systems.n_test

    def only(self, kept: Tensor) -> "Solutions":
        """Keep those that a mask (n_solutions,) marks."""
        if kept.all():
            return self
        places = kept.nonzero()[:, 0]
        return Solutions(*(getattr(self, own.name).index_select(1, places) for own in fields(self)))

    def joined(self, other: "Solutions") -> "Solutions":
        """Return these and then the others."""
        names = [own.name for own in fields(self)]
        return Solutions(*(torch.cat([getattr(self, n), getattr(other, n)], 1) for n in names))


def _ratio(above: Tensor, below: Tensor) -> Tensor:
    """Divide, with zero where a solution is exact already."""
    return torch.where(below > 0, above / below, 0.0).clamp(min=0)
