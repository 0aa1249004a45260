"""NIfTI images as voxels in a mask, or as the parcels of an atlas."""

import json
from pathlib import Path
from typing import Any

import nibabel
import numpy as np

from litreview.datasets.dataset import Volume
from litreview.datasets.own.paths import reading
from litreview.decoding import read_text
from litreview.errors import LitreviewError

_LEAST_MILLISECONDS = 50
_SECONDS = {"sec": 1.0, "msec": 1e-3, "usec": 1e-6}


def is_nifti(name: str) -> bool:
    """Tell whether a file is named as a NIfTI image."""
    return name.lower().endswith((".nii", ".nii.gz"))


class Masker:
    """One participant's targets. With both a mask and an atlas, the parcels are regions."""

    def __init__(self, first: Path, mask: Path | None, atlas: Path | None) -> None:
        from nilearn.image import get_data, index_img, new_img_like, resample_to_img

        self.grid = mask or first
        like = _load(mask, 3) if mask else index_img(_load(first, 4), 0)
        labels = np.zeros(like.shape, dtype=int)
        if atlas:
            given = _load(atlas, 3)
            n_parcels = np.count_nonzero(np.unique(np.nan_to_num(get_data(given))))
            parcels = resample_to_img(given, like, interpolation="nearest")
            labels = np.nan_to_num(get_data(parcels))
            if (labels != labels.round()).any():
                raise LitreviewError(f"{atlas} holds fractions. An atlas numbers its parcels.")
        inside = np.nan_to_num(get_data(like)) != 0 if mask else labels != 0
        if atlas and 2 * len(set(labels[inside].ravel()) - {0}) < n_parcels:
            raise LitreviewError(
                f"Most of the {n_parcels} parcels of {atlas} miss {self.grid}. Are they in one"
                " space?"
            )
        if not inside.any():
            raise LitreviewError(f"{mask or atlas} marks no voxel of {first}.")
        if mask and len(np.unique(get_data(like)[inside])) > 1:
            raise LitreviewError(f"{mask} has several values. Threshold it, or call it an 'atlas'.")
        self._mask = new_img_like(like, inside.astype(np.uint8))
        own = labels[inside].astype(int)
        numbers, parcel = np.unique(own, return_inverse=True)
        self._targets = np.arange(len(own)) if mask else parcel
        #: The parcels' numbers, if those are the targets.
        self.columns = None if mask else [str(number) for number in numbers]
        self.regions = {str(n): np.flatnonzero(own == n) for n in numbers if n and mask}
        index = np.full(like.shape, -1)
        index[inside] = self._targets
        self.volume = Volume(index, like.affine, int(_load(first, 4).header["sform_code"]))

    def read(self, path: Path, tr: float | None) -> Any:
        """Return (n_volumes, n_targets), after checking the grid and any repetition time."""
        from nilearn.masking import apply_mask
        from scipy.ndimage import mean

        image = _load(path, 4)
        if image.shape[:3] != self._mask.shape or not np.allclose(
            image.affine, self._mask.affine, atol=1e-3
        ):
            raise LitreviewError(
                f"{path} {image.shape[:3]} and {self.grid} {self._mask.shape} differ in shape or "
                "position. Resample one to the other."
            )
        if tr is not None:
            _check_tr(image, path, tr)
        with reading(path):
            voxels = apply_mask(image, self._mask, ensure_finite=False)
        if self.columns is not None:
            parcels, whole = np.arange(len(self.columns)), np.isfinite(voxels).all(axis=0)
            with np.errstate(invalid="ignore"):  # A parcel without a whole voxel is missing.
                voxels = np.array(
                    [mean(row[whole], self._targets[whole], parcels) for row in voxels]
                )
        return voxels.astype(np.float32, copy=False)


def _load(path: Path, dimensions: int) -> Any:
    with reading(path):
        image = nibabel.load(path)
        image = nibabel.squeeze_image(image) if image.ndim > dimensions else image
    if image.ndim != dimensions:
        raise LitreviewError(f"{path} has {image.ndim} dimensions, and needs {dimensions}.")
    return image


def _check_tr(image: Any, path: Path, tr: float) -> None:
    """A BIDS sidecar outranks the header, where a step of 1 without a unit is only a default."""
    sidecar = path.with_name(path.name.removesuffix(".gz")).with_suffix(".json")
    step, source = float(image.header.get_zooms()[3]), path
    likely = 0.0 if step == 1 else 1e-3 if step > _LEAST_MILLISECONDS else 1.0
    stated = step * _SECONDS.get(image.header.get_xyzt_units()[1], likely)
    if sidecar.is_file():
        with reading(sidecar):
            if given := json.loads(read_text(sidecar)).get("RepetitionTime"):
                stated, source = float(given), sidecar
    if stated and abs(stated - tr) > 1e-3 * tr:
        raise LitreviewError(f"The spec has a TR of {tr:g} s and {source} has {stated:g} s.")
