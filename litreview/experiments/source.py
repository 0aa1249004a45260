"""What every kind of source states about itself. docs/methods.md explains the built-in ones."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from litreview.errors import LitreviewError
from litreview.experiments.kind import Kind
from litreview.records.base import Distinct, Text

if TYPE_CHECKING:
    from litreview.experiments.spec import Spec

#: The types of number that a model can run in.
Dtype = Literal["float32", "bfloat16", "float16"]
#: What follows the name of a module that was passed from Python, in a spec and its result.
IN_MEMORY = " (in memory)"


class SourceSpec(Kind):
    """A source of features. It may be made of others."""

    #: Whether it is studied for its own sake, as a model is, and is not a control or a part.
    is_studied: ClassVar[bool] = False
    #: Whether it is a network that can be run, if not as it was trained.
    is_runnable: ClassVar[bool] = False
    #: Whether it differs between folds, since it is learnt from their training rows.
    is_learnt: ClassVar[bool] = False
    #: Whether it is a model with other weights or other input than it was trained for.
    is_altered: ClassVar[bool] = False
    is_twin: ClassVar[bool] = False
    is_baseline: ClassVar[bool] = False
    #: Whether it is one number for each row, which can be averaged.
    is_one_number: ClassVar[bool] = False
    #: Whether a protocol's choices about running a model can change it.
    is_extracted: ClassVar[bool] = True
    #: Whether a fault in building it is the user's to mend, and stops a run before any model loads.
    is_built_first: ClassVar[bool] = False

    #: False for a source that is there only to make others of.
    scored: bool = True

    @abstractmethod
    def build(self, builder: Any, inputs: list[Any]) -> Any:
        """Return its ``LayerSource``, given a ``SourceBuilder`` and those of its ``inputs``."""

    def check(self, spec: "Spec", name: str) -> None:
        """Raise a ValueError if it does not fit the rest of the spec, where it is ``name``."""

    def check_stimuli(self, spec: "Spec", name: str, modality: str) -> None:
        """Raise a LitreviewError if the dataset's kind of stimulus does not suit it."""

    def has_layers(self, spec: "Spec") -> bool:
        """Tell whether it has several layers to contrast."""
        return self.is_runnable or self.is_studied

    def bands(self, spec: "Spec", name: str) -> set[str]:
        """Return the sources that it fits side by side, or just its own ``name``."""
        return {name}

    def own_files(self) -> list[str]:
        """Return the paths of the user's files that it reads, with any patterns unfilled."""
        return []

    def other_datasets(self) -> list[str]:
        """Return the built-in datasets that it reads besides the spec's."""
        return []

    def confounds(self, stimuli: Any) -> list[str]:
        """Name the confounds that it is made of, given a dataset's stimuli."""
        return []

    def is_default_baseline(self) -> bool:
        """Tell whether it is the baseline that a spec gets unasked."""
        return False

    def options(self) -> dict[str, Any]:
        """Return its kind and its own choices."""
        return self.model_dump(exclude={"scored", "twins", *self.links})


def factory_in(model: str) -> tuple[str, str] | None:
    """Return the file and the function of a model that is named as "file.py:function"."""
    found = re.fullmatch(r"(.+\.py):(\w+)", model)
    return (found[1], found[2]) if found else None


class ModelSpec(SourceSpec):
    """A trained model, by hub name, folder or factory. Its ``kind`` is the modality that it takes.

    A factory, "file.py:function", builds a torch module. ``layers`` names that module's layers,
    and ``files`` what it reads besides the code and checkpoints in its own folder. ``twins`` is how
    many untrained twins it gets, each from another seed, whatever the spec's ``controls`` say.
    """

    is_studied = is_runnable = True
    paths = ("model", "files")

    model: Text
    revision: Text | None = None
    dtype: Dtype | None = None
    layers: Distinct[Text] = []
    files: Distinct[Text] = []
    twins: Annotated[int, Field(ge=0, le=100)] | None = None
    #: No file can set this.
    _module: Any = None

    @model_validator(mode="after")
    def _has_a_use_for_its_choices(self) -> Self:
        if self.factory and self.revision:
            raise ValueError("'revision' is for a model on the hub. Remove it.")
        if not self.factory and (self.layers or self.files):
            raise ValueError(
                "'layers' and 'files' are for a model that is named as file.py:function. To score "
                "fewer layers of this one, use the protocol's 'depths'."
            )
        return self

    @classmethod
    def of_module(cls, module: Any, kind: str, *, dtype: Dtype | None = None) -> Self:
        """Return the source of a module that is in memory, for a spec that is made in Python.

        Parameters
        ----------
        module : torch.nn.Module or litreview.features.TorchModel
            The second also carries the module's ``layers`` and ``preprocess``.
        kind : {"text", "image", "audio", "video"}
            What it takes.
        dtype : {"float32", "bfloat16", "float16"}, optional
            The type of number that it runs in, by default float32.
        """
        bare = module if callable(module) else getattr(module, "module", module)
        name = getattr(bare, "name_or_path", "") or type(bare).__name__
        source = cls(kind=kind, model=name + IN_MEMORY, dtype=dtype)
        source._module = module
        return source

    @property
    def module(self) -> Any | None:
        """The module that it was made of, if it was."""
        return self._module

    @property
    def factory(self) -> tuple[str, str] | None:
        """The file and the function that build it, if they do."""
        return factory_in(self.model)

    def with_model(self, model: str) -> Self:
        """Return it for another model, whose folder or file is named from the working folder."""
        file, function = factory_in(model) or (None, None)
        if file:
            model = f"{Path(file).expanduser().resolve()}:{function}"
        elif Path(model).is_dir():
            model = str(Path(model).resolve())
        changes = {"model": model, "revision": None}
        changes |= {name: [] for name in ("layers", "files") if getattr(self, name)}  # type: ignore[misc]
        other = self.model_copy(update=changes)
        other._module = None
        return other

    def own_files(self) -> list[str]:
        return [self.factory[0], *self.files] if self.factory else []

    def build(self, builder: Any, inputs: list[Any]) -> Any:
        return builder.model(self)

    def is_path(self, field: str, folder: Path) -> bool:
        is_written_as_one = self.model.startswith(".") or Path(self.model).is_absolute()
        return is_written_as_one or bool(self.factory) or (folder / self.model).is_dir()

    def check_stimuli(self, spec: "Spec", name: str, modality: str) -> None:
        if self.kind != modality:
            raise LitreviewError(f"'{name}' takes {self.kind}, and {spec.dataset} has {modality}.")


class OfTextModel(SourceSpec):
    """A source that is made by running a text model."""

    #: What it can be ``of``, in words. ``accepts`` tests that.
    takes: ClassVar[str] = "a model that can be run"

    def accepts(self, other: SourceSpec) -> bool:
        """Tell whether it can be made of another source."""
        return other.is_runnable

    def check(self, spec: "Spec", name: str) -> None:
        for other in self.inputs:
            if spec.features[spec.origin(other)].kind != "text":
                raise ValueError(f"'{name}' is of '{other}', which is no text model.")
            if not self.accepts(spec.features[other]):
                raise ValueError(
                    f"'{name}' is of '{other}', whose kind is {spec.features[other].kind}. It "
                    f"takes {self.takes}."
                )


class OfTrainedTextModel(OfTextModel):
    """A source that is made of a text model as it was trained."""

    takes = "a trained model as it is"

    def accepts(self, other: SourceSpec) -> bool:
        return isinstance(other, ModelSpec)


class Combination(SourceSpec):
    """A source that is computed from the layers of others, and has the first one's layers."""

    @abstractmethod
    def combine(self, layers: Sequence[Any], seed: int) -> Any:
        """Return the features of one layer, given that ``Layer`` of each of its inputs."""

    def build(self, builder: Any, inputs: list[Any]) -> Any:
        return builder.combined(self, inputs)

    def has_layers(self, spec: "Spec") -> bool:
        return spec.features[self.inputs[0]].has_layers(spec)
