"""Finding each target's alpha without solving at every alpha.

Bounds on the errors say which alphas could win. Those are solved side by side, a step at a time.
One is dropped once it is beaten, and any joins or returns if its floor is under the leader's error.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from litreview.alignment.bounds import Bounds
from litreview.alignment.design import RANKING_CONDITION
from litreview.alignment.systems import Solutions, Systems

#: A solution is final at this residual, as a share of the first.
FINAL = {torch.float32: 1e-5, torch.float64: 1e-11}
# This will do for an inner split's solution that has no rival, as it only helps to choose a layer.
_UNRIVALLED = {torch.float32: 3e-3, torch.float64: 1e-11}
# With more steps than this, decomposing would have been quicker.
_MOST_STEPS = {torch.float32: 40, torch.float64: 80}
# An error is in doubt by at least this multiple of the residual, as a share of what is explained.
_DOUBT_OF_A_RESIDUAL = 2


class NeedsFloat64(Exception):
    """The alphas that matter are too small for float32."""


class TooSlow(Exception):
    """The splits' rows are too unlike one another for the solver to be both quick and sure."""


class Choice(NamedTuple):
    """Each target's place in the grid, its error there, and its weights in each split."""

    position: Tensor  # (n_targets,)
    errors: Tensor  # (n_targets,)
    weights: Tensor  # (n_splits, n_targets, n_columns)


def choose_alphas(systems: Systems, grid: Tensor, bounds: Bounds) -> Choice:
    """Return the alphas with the least mean held-out error. ``grid`` has the largest first."""
    dtype, null = systems.cross.dtype, (systems.null / systems.n_test).mean(0)
    best_guess, first = bounds.guesses.min(0)
    wanted = (bounds.floors < best_guess).scatter_(0, first[None], True)
    # A dropped alpha's floor is what its solution showed, in case the leader's error rises again.
    floors, is_live = bounds.floors.clone(), torch.zeros_like(wanted)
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
            live, is_live = added if live is None else live.joined(added), is_live | wanted
            previous[:, wanted] = torch.nan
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
        unsolved = _DOUBT_OF_A_RESIDUAL * remaining * (null - errors)[place, target].abs()
        doubt[place, target] = (_doubt(change, remaining / before) * strictness).maximum(unsolved)
        is_final = remaining <= FINAL[dtype]
        # An error that is under its floor has not settled, or else the floor does not hold.
        is_astray = (errors < bounds.floors)[place, target]
        if (is_astray & is_final).any():
            raise TooSlow
        doubt[place[is_astray], target[is_astray]] = torch.inf
        doubt[place[is_final], target[is_final]] = 0

        least, leader = errors.min(0)  # The first of equals is the larger alpha.
        is_leader = torch.arange(len(grid), device=grid.device)[:, None] == leader
        at_most = (errors + doubt).amin(0)
        wanted = (floors < least) & at_most.isfinite() & ~is_live
        is_unsure = ((floors < at_most) & ~is_live).any(0)
        contends = (errors - doubt <= at_most)[place, target]
        n_contenders = target[contends].bincount(minlength=len(leader))
        is_alone = (n_contenders == 1)[target] & ~is_unsure[target]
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
        dropped = place[~contends], target[~contends]
        floors[dropped], is_live[dropped] = (errors - doubt)[dropped], False
        live = live.only(contends & is_open[target])
    raise TooSlow


def solve(systems: Systems, alphas: Tensor) -> Tensor:
    """Return the final weights (n_targets, n_columns) of one split, each at its own alpha."""
    targets = torch.arange(len(alphas), device=alphas.device)
    return _solved(systems, _start(systems, targets, alphas), FINAL[systems.cross.dtype])


def solve_everywhere(systems: Systems, grid: Tensor, residual: float) -> Tensor:
    """Return rough weights (n_alphas, n_targets, n_columns) of one split."""
    n_targets = systems.cross.shape[1]
    targets = torch.arange(n_targets, device=grid.device).repeat(len(grid))
    live = Solutions.start(systems, targets, grid.repeat_interleave(n_targets))
    return _solved(systems, live, residual).unflatten(0, (len(grid), n_targets))


def _solved(systems: Systems, live: Solutions, residual: float) -> Tensor:
    weights = torch.zeros_like(live.weights[0])
    places = torch.arange(len(weights), device=weights.device)
    for _ in range(_MOST_STEPS[weights.dtype]):
        _step(live, systems)
        is_done = live.remaining <= residual
        weights[places[is_done]] = live.weights[0, is_done]
        if is_done.all():
            return weights
        live, places = live.only(~is_done), places[~is_done]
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


def _doubt(change: Tensor, rate: Tensor) -> Tensor:
    """Bound how far an error may still move, given its last ``change`` and the residual's ``rate``.

    The steps to come are a geometric series, which is taken three times over. Before a second step
    there is no change, and so no bound.
    """
    to_come = (3 * rate / (1 - rate).clamp(min=0)).clamp(min=1)
    return (change * to_come).nan_to_num(torch.inf, torch.inf)
