"""Where sources and measures meet: a source gives layers, and a measure scores them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from torch import Tensor

from litreview.alignment.folds import Training
from litreview.alignment.learned import Features
from litreview.errors import LitreviewError
from litreview.experiments.protocol import Protocol


class Step(NamedTuple):
    """Work that loads a model. ``cost`` is a rough count of multiply-adds, for time left."""

    key: str
    doing: str
    cost: float
    run: Callable[[], None]


class Extractor(ABC):
    """Runs a model to put features in the cache."""

    @abstractmethod
    def steps(self, requests: Sequence[Any]) -> list[Step]:
        """List the work that the requests still need."""


@dataclass(frozen=True)
class Layer:
    """Features (n_rows, width), which can be loaded once their ``needs`` have been extracted.

    ``key`` identifies their numbers. A layer has ``collapsed`` if all stimuli look alike in it.
    """

    key: str
    width: int
    load: Callable[[], Features]
    needs: tuple[tuple[Extractor, Hashable], ...] = ()
    collapsed: Callable[[], bool] = bool

    def fixed(self) -> Tensor:
        """Load features that are the same in every fold."""
        features = self.load()
        if not isinstance(features, Tensor):
            raise LitreviewError("Features that are learnt in each fold can only be encoded.")
        return features


@dataclass(frozen=True)
class Setting:
    """What a source may know of a measure. Only one that fits has ``trainings``."""

    protocol: Protocol
    responses: Tensor
    trainings: Sequence[Training] = ()


class LayerSource(ABC):
    """Maps a dataset's stimuli to layers."""

    @abstractmethod
    def layers(self, setting: Setting) -> dict[int, Layer]:
        """Return the layers that the protocol scores, by number."""

    def unload(self) -> None:  # noqa: B027
        """Free the memory of any model."""
