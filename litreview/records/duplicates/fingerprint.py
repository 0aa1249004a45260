"""A citation's fields in the form in which they are compared."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from litreview.records.duplicates.bylines import Byline, read_byline
from litreview.records.duplicates.pages import Pages, read_pages
from litreview.records.duplicates.titles import Title
from litreview.records.duplicates.venues import names_a_meeting
from litreview.records.keys import plain_words
from litreview.records.study import Citation

# bioRxiv and medRxiv (whose publisher's journals share the first prefix), PsyArXiv, OSF, Research
# Square, SSRN, Preprints.org and ChemRxiv.
_PREPRINT_DOI = re.compile(r"10\.(1101/\d|64898/|31234/|31219/|21203/|2139/|20944/|26434/|48550/)")
_PREPRINT_VENUE = re.compile(r"rxiv|preprint|^corr$|research square|ssrn", re.IGNORECASE)
_COCHRANE_REVIEW = re.compile(r"cochrane (database|db|library)|\bcd\d{6}\b", re.IGNORECASE)
_SUPPLEMENT = re.compile(r"sup|\bs\d|\ds\b|abstr", re.IGNORECASE)
# Scopus gives proceedings a date for a volume, and other databases write a notice there.
_NOT_A_VOLUME = re.compile(r"[a-z]-\d{4}$|^\d{4}-[a-z]|epub|ahead", re.IGNORECASE)
_NUMBER = re.compile(r"[1-9]\d{0,11}")
_SEASON = re.compile(r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spr|sum|aut|fal|win)")


def is_preprint(citation: Citation) -> bool:
    """Tell a preprint by its type, its DOI or its venue."""
    if citation.type == "preprint" or _PREPRINT_DOI.match(citation.doi or ""):
        return True
    if citation.doi:
        return False
    return bool(_PREPRINT_VENUE.search(citation.venue) if citation.venue else citation.arxiv)


@dataclass(frozen=True)
class Fingerprint:
    """What a citation is compared by. Each field is worked out when it is first needed."""

    citation: Citation

    @cached_property
    def title(self) -> Title:
        """The title."""
        return Title(self.citation.title)

    @cached_property
    def byline(self) -> Byline:
        """The authors."""
        return read_byline(self.citation.authors)

    @cached_property
    def author(self) -> str:
        """The last word of the first author's family name."""
        return "".join(self.byline.people[0].family[-1:]) if self.byline.people else ""

    @cached_property
    def own_ids(self) -> dict[str, str]:
        """The identifiers of this very record, by kind."""
        c = self.citation
        ids = {
            "PMID": c.pmid,
            "arXiv id": c.arxiv and re.sub(r"v\d+$", "", c.arxiv),
            "DOI": c.doi and _plain_doi(c.doi),
        }
        return {kind: value.casefold() for kind, value in ids.items() if value}

    @cached_property
    def ids(self) -> list[tuple[str, str]]:
        """The identifiers, its preprint's DOI among the DOIs."""
        doi = self.citation.preprint_doi
        return [*self.own_ids.items(), *([("DOI", _plain_doi(doi))] if doi else [])]

    @cached_property
    def pages(self) -> Pages:
        """The pages."""
        return read_pages(self.citation.pages)

    @cached_property
    def volume(self) -> int | None:
        """The volume's number, unless that only repeats the year."""
        text = self.citation.volume or ""
        found = _NUMBER.search(text)
        if not found or _NOT_A_VOLUME.search(text) or self.is_cochrane_review:
            return None
        return None if int(found[0]) == self.citation.year else int(found[0])

    @cached_property
    def issue(self) -> frozenset[str]:
        """The issue's numbers, or failing those its months or seasons."""
        c = self.citation
        text = (c.issue or "").lower()
        if self.is_cochrane_review and not text and c.volume != str(c.year):
            text = c.volume or ""  # Medline files Cochrane's issue as the volume.
        return frozenset(_NUMBER.findall(text) or _SEASON.findall(text))

    @cached_property
    def abstract(self) -> str:
        """The abstract's words."""
        return " ".join(plain_words(self.citation.abstract or ""))

    @cached_property
    def is_preprint(self) -> bool:
        """Whether it is a preprint."""
        return is_preprint(self.citation)

    @cached_property
    def is_cochrane_review(self) -> bool:
        """Whether its updates keep its title, its authors and its number."""
        c = self.citation
        return bool(_COCHRANE_REVIEW.search(f"{c.venue} {c.pages} {c.doi}"))

    @cached_property
    def is_from_meeting(self) -> bool:
        """Whether it is marked as a conference's, or is a short item in a supplement."""
        c = self.citation
        if c.type == "conference" or self.title.bare.is_abstract or names_a_meeting(c.venue):
            return True
        return self.is_in_supplement and not self.pages.is_article_length

    @cached_property
    def is_in_supplement(self) -> bool:
        """Whether its volume, its issue or its page is a supplement's."""
        c = self.citation
        return self.pages.is_in_supplement or bool(_SUPPLEMENT.search(f"{c.volume} {c.issue}"))

    @property
    def is_full_article(self) -> bool:
        """Whether its pages show that it is no abstract."""
        return self.pages.holds_one_paper and not self.is_from_meeting

    @property
    def is_brief(self) -> bool:
        """Whether it may well be an abstract or a letter."""
        return self.is_from_meeting or self.pages.length in (1, 2)

    @property
    def is_placed(self) -> bool:
        """Whether it has a volume or pages, which a record ahead of print has not."""
        return bool(self.volume) or self.pages != Pages()

    @cached_property
    def essence(self) -> Hashable:
        """A value that is equal for records that differ only in how they are written."""
        c, title = self.citation, self.title
        return (
            (title.letters, title.bare.notice, self.byline, *self.ids),
            (c.year, c.venue, self.volume, self.issue, self.pages),
            (self.is_preprint, self.is_from_meeting),
        )


def _plain_doi(doi: str) -> str:
    return unquote(doi).casefold().rstrip(".,;")
