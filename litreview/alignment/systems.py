"""The ridge equations of a fold's splits, and conjugate gradients for many of them at once.

No split's matrix is formed or decomposed. It is the fold's Z'Z less that of the rows which the
split leaves out, and one eigenbasis of all rows preconditions it. That basis decides only how
soon the residual vanishes. The solution is that of the split's training rows alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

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
    """A batch of targets (n_rows, n_targets), and its moments with a design in each cell.

    Each cell is centred by itself, so not even the rounding of its values reaches another's.
    """

    def __init__(self, responses: Tensor, moments: Moments) -> None:
        design, self.count = moments.design, responses.shape[1]
        values = responses.to(design.device, torch.float64)
        # The rows that no set holds are a cell too, and may have no responses.
        cells = [values[rows].nan_to_num() for rows in moments.cells]
        self.means = torch.stack([own.mean(0) for own in cells])  # (n_cells, n_targets)
        cells = [own - mean for own, mean in zip(cells, self.means, strict=True)]
        self.squares = torch.stack([own.square().sum(0) for own in cells])
        self.cross = torch.stack(  # (n_cells, n_targets, n_columns)
            [
                linear(own.T.to(design), design[rows].T)
                for own, rows in zip(cells, moments.cells, strict=True)
            ]
        )


@dataclass(frozen=True)
class Fold:
    """What the splits of one fold share. ``product`` is over its training ``rows``."""

    moments: Moments
    rows: Rows
    product: Product
    adjustment: Adjustment


class Residuals(NamedTuple):
    """What a fit leaves of some rows: the sum, the sum of squares, and the product with Z."""

    total: Tensor
    squares: Tensor
    cross: Tensor


class Systems:
    """The equations of each split, for all targets. Arrays have the splits on their first axis.

    ``splits`` are rows of the design, among the fold's. A split may hold no rows out.
    """

    def __init__(self, fold: Fold, responses: Responses, splits: Sequence[Split]) -> None:
        moments, rows, dtype = fold.moments, fold.rows, fold.moments.design.dtype
        self.adjustment, self.all_rows = fold.adjustment, fold.product
        self.basis, self.n_rows = moments.eigenbasis, len(moments.rows)
        gaps = [np.setdiff1d(rows, np.concatenate(split)) for split in splits]
        self.tests = [moments.of_held_out(test) for _, test in splits]
        self.gaps = {n: moments.of_held_out(gap) for n, gap in enumerate(gaps) if len(gap)}
        in_train, in_test = (moments.membership(own) for own in zip(*splits, strict=True))
        sizes = in_train.new_tensor([len(cell) for cell in moments.cells])[:, None]
        n_train, n_test = in_train @ sizes, in_test @ sizes  # (n_splits, 1)
        centre = in_train @ moments.sums / n_train
        self.n_train, self.n_test = n_train.to(dtype), n_test.clamp(min=1)
        #: The training means of the design and of the targets.
        self.centre, self.level = centre.to(dtype), in_train @ (sizes * responses.means) / n_train
        #: The sum of the held-out rows of the design, less the training mean of each.
        self.test_sum = (in_test @ moments.sums - n_test * centre).to(dtype)
        # By split and cell: how far the targets' means and the design's sums are from the split's.
        offsets = responses.means - self.level[:, None]
        sums = (moments.sums - sizes * centre[:, None]).to(dtype)
        tested = in_test[:, :, None] * offsets
        #: The held-out targets' sum, and their sum of squares, about the training mean.
        self.test_total = (sizes * tested).sum(1)
        self.null = in_test @ responses.squares + (sizes * tested.square()).sum(1)

        def cross(members: Tensor) -> Tensor:
            """Add up some cells' Y'Z, about the training means."""
            within = torch.tensordot(members.to(dtype), responses.cross, 1)
            return within.baddbmm_((members[:, :, None] * offsets).to(dtype).mT, sums)

        self.cross, self.test_cross = self.adjustment.of_rows(cross(in_train)), cross(in_test)

    @cached_property
    def eigenvalues(self) -> Tensor:
        """Those that a split's Z'Z would have if its rows were like all others."""
        return self.basis.values * float(self.n_train.mean())

    def conditions(self, alphas: Tensor) -> Tensor:
        """Estimate the condition number of the equations at each alpha."""
        has_full_rank = self.n_train.min() > 2 * self.cross.shape[2]
        least = float(self.eigenvalues[-1]) if has_full_rank else 0.0
        return (float(self.eigenvalues[0]) + alphas) / (least + alphas)

    def residual_moments(self, split: int, weights: Tensor) -> Residuals:
        """Describe what shared weights (..., n_targets, n_columns) leave of a split's test rows."""
        centre, test_sum, cross = self.centre[split], self.test_sum[split], self.test_cross[split]
        at_centre, at_sum = (weights @ own[:, None] for own in (centre, test_sum))
        left = cross - self.tests[split].times(weights)
        left += at_centre * test_sum + (at_sum + float(self.n_test[split]) * at_centre) * centre
        squares = self.null[split] - torch.linalg.vecdot(weights, cross + left).double()
        return Residuals(self.test_total[split] - at_sum[..., 0], squares, left)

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
