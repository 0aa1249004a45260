"""Finding each target's alpha without solving at every alpha.

A rough curve of errors says where to start. Those alphas are then solved side by side, a step at a
time. One is dropped once it is surely beaten, and the neighbours of the leader are always tried,
so the search ends with the least error between two greater ones. So is any alpha whose rough error
comes near the leader's true one. Where the rough curve cannot be trusted, there is no search.
"""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import pad

from litreview.alignment.design import RANKING_CONDITION
from litreview.alignment.systems import Solutions, Systems

#: A solution is final at this residual, as a share of the first.
FINAL = {torch.float32: 1e-5, torch.float64: 1e-11}
# This will do for an inner split's solution that has no rival, as it only helps to choose a layer.
_UNRIVALLED = {torch.float32: 3e-3, torch.float64: 1e-11}
# With more steps than this, decomposing would have been quicker.
_MOST_STEPS = {torch.float32: 40, torch.float64: 80}
# The share by which the rough curve may misjudge the predictions' mean square.
_ROUGHNESS = 0.5
# An alpha is tried if misjudging that by this share would put it ahead of the leader.
_NEAR_THE_LEADER = 0.15
# A split must train on this share of the variance of each feature and strong direction. Runs with
# means of their own, or a unit that fires in just one, leave less, and dips are then missed.
_LEAST_SHARE_TRAINED = 0.15


class NeedsFloat64(Exception):
    """The alphas that matter are too small for float32."""


class TooSlow(Exception):
    """The splits' rows are too unlike one another for the solver to be quick and sure."""


class Choice(NamedTuple):
    """Each target's place in the grid, its error there, and its weights in each split."""

    position: Tensor  # (n_targets,)
    errors: Tensor  # (n_targets,)
    weights: Tensor  # (n_splits, n_targets, n_columns)


def require_alike_rows(systems: Systems) -> None:
    """Refuse splits whose rough curve cannot be trusted. No response has a say in that."""
    if not systems.basis.is_resolved or systems.least_share_trained() < _LEAST_SHARE_TRAINED:
        raise TooSlow


def choose_alphas(systems: Systems, grid: Tensor, to_beat: Tensor | None = None) -> Choice:
    """Return the alphas with the least mean held-out error. ``grid`` has the largest first.

    With the errors ``to_beat`` (n_targets,) of another design, any that may do so are made final.
    """
    rough, spread = systems.rough_errors(grid)
    dtype, wanted = systems.cross.dtype, _starting_points(rough, spread)
    null = (systems.null / systems.n_test).mean(0)
    at_best = null + rough - _NEAR_THE_LEADER * spread
    tried = torch.zeros_like(wanted)
    choice = Choice(
        torch.zeros_like(wanted[0], dtype=torch.long),
        torch.zeros_like(wanted[0], dtype=torch.float64),
        torch.zeros_like(systems.test_cross),
    )
    # By split, alpha and target: the errors after the last step, which are NaN before the first.
    previous = grid.new_full((len(systems.tests), *wanted.shape), torch.nan)
    live: Solutions | None = None
    for _ in range(_MOST_STEPS[dtype]):
        if wanted.any():
            places, targets = wanted.nonzero().T
            added = _start(systems, targets, grid[places])
            live, tried = added if live is None else live.joined(added), tried | wanted
        assert live is not None
        before = live.remaining
        _step(live, systems)
        place, target = (grid == live.alpha.T).long().argmax(1), live.target[0]
        by_split, remaining = live.errors(systems), live.remaining
        change = (by_split - previous[:, place, target]).abs().mean(0)
        previous[:, place, target] = by_split
        errors, doubt = torch.full_like(previous[0], torch.inf), torch.zeros_like(previous[0])
        errors[place, target] = by_split.mean(0)
        # The less of a target is left unexplained, the more a small slip in its weights shows.
        strictness = (null / errors.amin(0)).nan_to_num(1).abs().clamp(min=1)[target]
        _require_precision(systems, live.alpha[0], strictness)
        doubt[place, target] = _doubt(change, remaining / before) * strictness
        is_final = remaining <= FINAL[dtype]
        doubt[place[is_final], target[is_final]] = 0

        least, leader = errors.min(0)  # The first of equals is the larger alpha.
        is_leader = torch.arange(len(grid), device=grid.device)[:, None] == leader
        is_known = is_leader & errors.isfinite() & doubt.isfinite()
        wanted = (_beside(is_known) | (is_known.any(0) & (at_best < least))) & ~tried
        contends = (errors - doubt <= (errors + doubt).amin(0))[place, target]
        n_contenders = target[contends].bincount(minlength=len(leader))
        is_alone = n_contenders[target] == 1
        if to_beat is not None:
            is_alone &= (errors - doubt > to_beat)[place, target]
        is_done = is_final | (is_alone & (remaining <= _UNRIVALLED[dtype]))
        is_done &= doubt[place, target].isfinite()
        is_open = wanted.any(0).index_fill_(0, target[contends & ~is_done], True)
        wins = is_leader[place, target] & ~is_open[target]
        choice.position[target[wins]], choice.errors[target[wins]] = (
            place[wins],
            least[target[wins]],
        )
        choice.weights[:, target[wins]] = live.weights[:, wins]
        if not is_open.any():
            return choice
        live = live.only(contends & is_open[target])
    raise TooSlow


def solve(systems: Systems, alphas: Tensor, wanted: Tensor) -> Tensor:
    """Return final weights (n_splits, n_targets, n_columns), each target at its own alpha.

    Those of targets that are not ``wanted`` are zero.
    """
    dtype, weights = systems.cross.dtype, torch.zeros_like(systems.test_cross)
    if not wanted.any():
        return weights
    live = _start(systems, wanted.nonzero()[:, 0], alphas[wanted])
    for _ in range(_MOST_STEPS[dtype]):
        _step(live, systems)
        is_final = live.remaining <= FINAL[dtype]
        weights[:, live.target[0, is_final]] = live.weights[:, is_final]
        if is_final.all():
            return weights
        live = live.only(~is_final)
    raise TooSlow


def _start(systems: Systems, targets: Tensor, alphas: Tensor) -> Solutions:
    _require_precision(systems, alphas)
    return Solutions.start(systems, targets, alphas)


def _step(live: Solutions, systems: Systems) -> None:
    live.step(systems)
    # Only rounding in the preconditioner gives a negative size, which would pass for convergence.
    if (live.size < -(FINAL[live.size.dtype] ** 2) * live.first_size.abs()).any():
        raise TooSlow


def _require_precision(systems: Systems, alphas: Tensor, strictness: Tensor | float = 1.0) -> None:
    is_single = systems.cross.dtype == torch.float32
    if is_single and (systems.conditions(alphas) * strictness).max() > RANKING_CONDITION:
        raise NeedsFloat64


def _starting_points(errors: Tensor, spread: Tensor) -> Tensor:
    """Mark each dip of the rough curves that could be the deepest, and the alphas beside it."""
    walls = pad(errors, (0, 0, 1, 1), value=torch.inf)
    is_dip = (errors < walls[:-2]) & (errors <= walls[2:])
    could_win = errors - _ROUGHNESS * spread <= (errors + _ROUGHNESS * spread).amin(0)
    deepest = torch.arange(len(errors), device=errors.device)[:, None] == errors.argmin(0)
    dips = (is_dip & could_win) | deepest
    return dips | _beside(dips)


def _beside(marks: Tensor) -> Tensor:
    """Mark the alphas next to the marked ones, in (n_alphas, n_targets)."""
    padded = pad(marks, (0, 0, 1, 1))
    return padded[:-2] | padded[2:]


def _doubt(change: Tensor, rate: Tensor) -> Tensor:
    """Bound how far an error may still move, given its last ``change`` and the residual's ``rate``.

    The steps to come are a geometric series, which is taken three times over. Before a second step
    there is no change, and so no bound.
    """
    to_come = (3 * rate / (1 - rate).clamp(min=0)).clamp(min=1)
    return (change * to_come).nan_to_num(torch.inf, torch.inf)
