"""Cluster-robust inference (Hedges, Tipton and Johnson 2010; Tipton and Pustejovsky 2015)."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from litreview.errors import LitreviewError, require_known
from litreview.stats.checks import Float64Array, require_studies
from litreview.stats.covariance import Covariance, Structure
from litreview.stats.multilevel import group_codes
from litreview.stats.results import Fit, JointTest

LARGEST_CLUSTER = 3000
_BATCH_VALUES = 2**21


def cluster_robust(fit: Fit, cluster: ArrayLike, *, kind: str = "CR2") -> Fit:
    """Replace a fit's standard errors by ones that allow any dependence within a cluster.

    "CR2" uses bias-reduced linearisation with Satterthwaite's degrees of freedom, and Hotelling's
    T² for several terms. "CR1" only scales by n / (n - p).
    """
    require_known("kind of robust variance", kind, ("CR2", "CR1"))
    codes, basis = group_codes(cluster, "cluster", fit.k), fit.basis
    n_clusters, p = int(codes.max()) + 1, basis.p
    require_studies("cluster-robust inference", p + 1, n_clusters, "clusters")
    covariance = fit.covariance or Covariance(Structure(fit.vi + fit.tau2, []), np.ones(0))
    if not all(factor.is_within(codes) for factor in covariance.structure.factors):
        raise LitreviewError(
            "A random effect spans several clusters, so the clusters are not independent. "
            "Cluster by the outermost factor."
        )
    weighted = covariance.solve(basis.columns)
    bread = np.linalg.inv(basis.columns.T @ weighted)
    # Each effect's contribution to each coefficient, (k, p).
    influence = weighted @ bread @ basis.to_design.T
    residuals = fit.yi - basis.design @ fit.beta
    scores, own, shared = [], [], []
    for rows in _clusters_by_size(codes):
        adjusted = influence[rows]
        if kind == "CR2":
            blocks, columns = covariance.blocks(rows), basis.columns[rows]
            adjusted = _adjustments(blocks, columns @ bread @ columns.mT) @ adjusted
            own.append(adjusted.mT @ blocks @ adjusted)
            shared.append(adjusted.mT @ columns @ np.linalg.cholesky(bread))
        scores.append((adjusted * residuals[rows][..., None]).sum(axis=1))
    by_cluster = np.concatenate(scores)
    vcov = by_cluster.T @ by_cluster
    if (vcov.diagonal() <= 1e-20 * fit.vcov.diagonal()).any():
        raise LitreviewError(
            "A coefficient does not vary between clusters, so it has no robust error."
        )
    if kind == "CR1":
        df = np.full(p, float(n_clusters - p))
        return replace(fit, vcov=vcov * n_clusters / df[0], df=df, test="t", n_clusters=n_clusters)
    moments = np.concatenate(own), np.concatenate(shared)
    df = np.array([_wishart_df(*moments, slice(term, term + 1)) for term in range(p)])
    robust = replace(fit, vcov=vcov, df=df, test="t", n_clusters=n_clusters)
    plain, eta = robust.joint_test, _wishart_df(*moments, fit.tested_terms)
    left = eta - plain.df + 1
    joint = JointTest(plain.statistic * left / eta if left > 0 else np.nan, plain.df, left)
    return replace(robust, robust_joint_test=joint)


def _clusters_by_size(codes: NDArray[np.intp]) -> Iterator[NDArray[np.intp]]:
    """Yield rows (n_clusters, size) of equally large clusters, which are solved together."""
    sizes = np.bincount(codes)
    if sizes.max() > LARGEST_CLUSTER:
        raise LitreviewError(
            f"A cluster has {sizes.max():,} effects; the limit is {LARGEST_CLUSTER:,}."
        )
    order = np.argsort(codes, kind="stable")
    for size in np.unique(sizes):
        rows = order[sizes[codes[order]] == size].reshape(-1, size)
        step = max(1, _BATCH_VALUES // size**2)
        yield from (rows[start : start + step] for start in range(0, len(rows), step))


def _adjustments(blocks: Float64Array, fitted: Float64Array) -> Float64Array:
    """Return the matrices A for which A e has the covariance of the errors, if the model holds."""
    root = np.linalg.cholesky(blocks)
    values, vectors = np.linalg.eigh(root.mT @ (blocks - fitted) @ root)
    # A cluster that alone determines a coefficient has no residual in that direction.
    is_informative = values > 1e-12 * blocks.diagonal(axis1=1, axis2=2).min(axis=1)[:, None] ** 2
    inverse_roots = is_informative / np.sqrt(np.where(is_informative, values, 1))
    half = root @ vectors
    return np.asarray((half * inverse_roots[:, None, :]) @ half.mT)


def _wishart_df(own: Float64Array, shared: Float64Array, terms: slice) -> float:
    """Match the robust covariance of ``terms`` to a Wishart; for one term this is Satterthwaite.

    The scores of clusters i and j have the covariance [i = j] own_i - shared_i shared_j'.
    """
    own, shared = own[:, terms, terms], shared[:, terms]
    overlap = shared @ shared.mT
    whiten = np.linalg.inv(np.linalg.cholesky((own - overlap).sum(axis=0)))
    own, overlap, shared = whiten @ own @ whiten.T, whiten @ overlap @ whiten.T, whiten @ shared

    def spread(blocks: Float64Array) -> float:
        return float((blocks * blocks.mT).sum() + (np.trace(blocks, axis1=1, axis2=2) ** 2).sum())

    sums = np.einsum("isa,itb->satb", shared, shared, optimize=True)
    all_pairs = np.einsum("satb,tasb->", sums, sums) + (sums**2).sum()
    count = own.shape[1]
    return count * (count + 1) / (float(all_pairs) - spread(overlap) + spread(own - overlap))
