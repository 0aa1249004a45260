"""Active learning: rank a search's undecided records by the decisions made so far."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from litreview.errors import LitreviewError

# Cutting words short joins their inflections without knowing the language.
_STEM_LENGTH = 8
# The opening words stand for the title, so nothing depends on how it was joined to the abstract.
_TITLE_WORDS = 15
_PAIR_WEIGHT = 0.5
_N_TOPICS = 50
# Topics come from the commonest terms. In a large search, the rest would take most of the time.
_N_TOPIC_TERMS = 50_000
# An inclusion weighs 1. Exclusions are many, and most resemble inclusions, being ranked high.
_EXCLUSION_WEIGHT = 0.01
# A constant feature, in place of an intercept. Being penalised, it lets inclusions alone be fitted.
_CONSTANT = 3**0.5
_RIDGE_PENALTY = 0.5
# How many average records are mixed into the inclusions when counting their terms.
_PRIOR_RECORDS = 50
_BAYES_WEIGHT = 0.5

# Thai, Lao, Burmese, Khmer, kana and Chinese characters have no spaces, so each counts as a word.
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
# `\w` leaves out combining marks, which are the vowels of Indic scripts.
_MARKS = "".join(mark for mark in map(chr, range(0xE00)) if unicodedata.category(mark)[0] == "M")
_WORD = re.compile(rf"[\w{_MARKS}]+")


class Prioritiser:
    """Rank the records of a search so that the relevant ones are read early.

    Records are described by the TF-IDF of their word stems and pairs of stems, with more weight on
    the opening words, and by 50 latent topics (Deerwester et al., 1990). Two scores are added: a
    ridge regression on the decisions, and a naive Bayes score that compares the terms of the
    included records with those of the whole search.

    Parameters
    ----------
    texts
        Each record's title followed by its abstract, in any language. A text may be empty.
    query
        The review's question and criteria. It counts as an included record, whose weight falls as
        real ones are found.

    Examples
    --------
    >>> texts = ["Soil erosion", "Sleep and memory", "Erosion of coasts", "Memory after a nap"]
    >>> Prioritiser(texts).order(included=[1], excluded=[0])
    array([3, 2])

    References
    ----------
    Deerwester, Dumais, Furnas, Landauer and Harshman (1990). Indexing by latent semantic analysis.
    Journal of the American Society for Information Science 41(6), 391-407.
    """

    def __init__(self, texts: Sequence[str], *, query: str = "") -> None:
        for position, text in enumerate(texts):
            if not isinstance(text, str):
                raise LitreviewError(
                    f"The text at position {position} is {text!r}, not a string. "
                    'Give "" for a record without text.'
                )
        self._n_records = len(texts)
        # The query is the last row of both matrices.
        self._terms, self._share_with_term = _weigh_terms(texts, query)
        self._topics = _find_topics(self._terms, self._share_with_term)
        self._has_query = self._terms[[self._n_records]].nnz > 0

    def order(self, included: Iterable[int], excluded: Iterable[int]) -> NDArray[np.intp]:
        """Return the positions of the undecided records, likeliest to be relevant first.

        The result depends only on which records are included and excluded. Records that tie keep
        their given order, as all do until there is a decision or a query to go by.

        Parameters
        ----------
        included, excluded
            The positions in ``texts`` of the records decided each way, counted from 0.
        """
        inclusions = self._checked(included, "included")
        exclusions = self._checked(excluded, "excluded")
        if len(both := np.intersect1d(inclusions, exclusions)):
            raise LitreviewError(
                f"The record at position {both[0]} is both included and excluded. "
                "Give only its latest decision."
            )
        undecided = np.delete(np.arange(self._n_records), np.concatenate([inclusions, exclusions]))
        examples, weights = inclusions, np.ones(len(inclusions))
        if self._has_query:
            examples = np.append(examples, self._n_records)
            weights = np.append(weights, 1 / (1 + len(inclusions)))
        if not len(examples) + len(exclusions) or not self._terms.nnz:
            return undecided

        ridge = _standardised(self._ridge_scores(examples, weights, exclusions))
        bayes = _standardised(self._bayes_scores(examples, weights))
        scores = ridge + _BAYES_WEIGHT * bayes
        return undecided[np.argsort(-scores[undecided], kind="stable")]

    def _checked(self, positions: Iterable[int], name: str) -> NDArray[np.intp]:
        """Return the positions sorted and without repeats, or say which one is not a position."""
        listed = list(positions)
        for position in listed:
            if isinstance(position, bool) or not isinstance(position, int | np.integer):
                raise LitreviewError(
                    f"`{name}` must hold positions, which are whole numbers, not {position!r}."
                )
            if not 0 <= position < self._n_records:
                raise LitreviewError(
                    f"Position {position} in `{name}` is out of range: the number of records is "
                    f"{self._n_records:,}, and positions count from 0."
                )
        return np.unique(np.array(listed, dtype=np.intp))

    def _ridge_scores(
        self, examples: NDArray[np.intp], weights: NDArray[np.float64], exclusions: NDArray[np.intp]
    ) -> NDArray[np.float32]:
        """Score each record by a regression that gives the examples 1 and the exclusions -1."""
        rows = np.concatenate([examples, exclusions])
        dense = np.column_stack([self._topics[rows], np.full(len(rows), _CONSTANT, np.float32)])
        features = sparse.hstack([self._terms[rows], sparse.csr_array(dense)], format="csr")
        model = Ridge(alpha=_RIDGE_PENALTY, fit_intercept=False, solver="sparse_cg").fit(
            features,
            np.repeat([1, -1], [len(examples), len(exclusions)]),
            sample_weight=np.append(weights, np.full(len(exclusions), _EXCLUSION_WEIGHT)),
        )
        of_terms, of_topics = np.split(model.coef_[:-1], [self._terms.shape[1]])
        # Unlike a BLAS product, einsum rounds every row alike, so that equal texts tie.
        return (self._terms @ of_terms + np.einsum("rt,t->r", self._topics, of_topics))[:-1]

    def _bayes_scores(
        self, examples: NDArray[np.intp], weights: NDArray[np.float64]
    ) -> NDArray[np.float32]:
        """Score each record by how much commoner its terms are in the examples than overall."""
        n_with_term = weights @ self._terms[examples].sign()
        ratio = (n_with_term / self._share_with_term + _PRIOR_RECORDS) / (
            weights.sum() + _PRIOR_RECORDS
        )
        return (self._terms @ np.log(ratio).astype(np.float32))[:-1]


def _standardised(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    return (scores - scores.mean()) / (scores.std() or 1)


def _words(text: str) -> list[str]:
    if not text.isascii():
        text = _UNSPACED.sub(r" \g<0> ", unicodedata.normalize("NFKC", text))
    return _WORD.findall(text.casefold())


def _weigh_terms(texts: Sequence[str], query: str) -> tuple[sparse.csr_array, NDArray[np.float64]]:
    """Return the TF-IDF of the texts and then the query, and the share of texts with each term.

    The matrix has shape (n_texts + 1, n_terms). Terms are numbered rather than spelt out, which is
    several times faster than scikit-learn's vectoriser at counting pairs.
    """
    number_of: defaultdict[str, int] = defaultdict(count().__next__)
    numbered = [
        np.array([number_of[word[:_STEM_LENGTH]] for word in _words(text)], dtype=np.int64)
        for text in [*texts, query]
    ]
    pairs = [stems[:-1] * len(number_of) + stems[1:] for stems in numbered]
    stem_frequencies, pair_frequencies = _frequencies(numbered), _frequencies(pairs)
    terms = sparse.hstack([stem_frequencies, _PAIR_WEIGHT * pair_frequencies], format="csr")

    n_texts_with = np.bincount(terms[:-1].indices, minlength=terms.shape[1])
    in_query = terms[[len(texts)]].toarray()[0] > 0
    # A term of a single text can tie it to no other, only to the query.
    kept = np.flatnonzero(n_texts_with + in_query >= 2)
    terms, n_texts_with = terms[:, kept], n_texts_with[kept]
    if terms.nnz:
        terms.data *= (1 + np.log((1 + len(texts)) / (1 + n_texts_with)))[terms.indices]
        terms = normalize(terms, copy=False)
    return terms, n_texts_with / max(len(texts), 1)


def _frequencies(numbered: list[NDArray[np.int64]]) -> sparse.csr_array:
    """Return 1 + log(count) for each text and term, plus 1 if the term is in the opening words."""
    distinct, columns = np.unique(np.concatenate(numbered), return_inverse=True)
    rows = np.repeat(np.arange(len(numbered), dtype=np.int32), [len(text) for text in numbered])
    in_title = np.concatenate([np.arange(len(text)) < _TITLE_WORDS for text in numbered])
    shape = len(numbered), len(distinct)
    cells = rows, columns.astype(np.int32)
    counts = sparse.csr_array((np.ones(len(rows), np.float32), cells), shape=shape)
    counts.data = 1 + np.log(counts.data)
    return counts + sparse.csr_array((in_title, cells), shape=shape)


def _find_topics(
    terms: sparse.csr_array, share_with_term: NDArray[np.float64]
) -> NDArray[np.float32]:
    """Return each row's place on the main axes along which the records differ."""
    common = terms[:, np.argsort(-share_with_term, kind="stable")[:_N_TOPIC_TERMS]]
    records = common[:-1]
    if min(records.shape) <= _N_TOPICS:  # Topics would only repeat the terms.
        return np.empty((terms.shape[0], 0), np.float32)
    _, _, axes = randomized_svd(records, _N_TOPICS + 1, n_iter=2, random_state=0)
    # The first axis is what all records share.
    return common @ axes[1:].T
