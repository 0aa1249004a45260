"""Kinds by name: the built-in ones, and those that other packages add by entry point."""

import pkgutil
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from importlib.metadata import entry_points
from typing import Any, TypeVar

from litreview.errors import warn

Kind = TypeVar("Kind")


class Registry(Mapping[str, Kind]):
    """Maps names to what ``built_in`` and the entry points of ``group`` give as "module:name".

    Nothing is imported until the registry is first used.
    """

    def __init__(self, group: str, built_in: Mapping[str, str]) -> None:
        self._group, self._built_in = group, built_in

    def __getitem__(self, name: str) -> Kind:
        return self._kinds[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._kinds)

    def __len__(self) -> int:
        return len(self._kinds)

    @cached_property
    def _kinds(self) -> dict[str, Kind]:
        kinds = {name: pkgutil.resolve_name(target) for name, target in self._built_in.items()}
        for point in sorted(_installed().select(group=self._group)):
            if point.name in kinds:
                warn(f"{point.value} is left out: {self._group} has a '{point.name}' already.")
                continue
            try:
                kinds[point.name] = point.load()
            except Exception as error:  # One broken package must not lock every review.
                warn(f"{point.value} is left out of {self._group}: {type(error).__name__}: {error}")
        return kinds


def versions_of(kinds: Iterable[object]) -> dict[str, str]:
    """Return the version of each other package whose entry points give the classes of these."""
    modules = {type(kind).__module__ for kind in kinds}
    groups = [group for group in _installed().groups if group.startswith("litreview.")]
    points = [point for group in groups for point in _installed().select(group=group)]
    return {own.dist.name: own.dist.version for own in points if own.module in modules}


@cache
def _installed() -> Any:
    return entry_points()
