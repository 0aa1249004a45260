"""Looking a citation up by DOI at Crossref, or by id at arXiv."""

import os
from time import sleep, time
from urllib.parse import quote
from xml.etree import ElementTree

import requests

from litreview import __version__, web
from litreview.bibliography.csl import csl_entry
from litreview.bibliography.entries import Entry, make_entry
from litreview.errors import LitreviewError
from litreview.files import cache_folder
from litreview.records import Citation
from litreview.records.identifiers import bare_arxiv_id, bare_doi

#: arXiv's terms allow one request in three seconds.
PAUSE_SECONDS = 3.0
# Someone is waiting at a prompt, and offline can type the citation instead.
_PATIENCE = web.Patience(
    timeout=15, retries=2, offline_retries=0, first_pause=PAUSE_SECONDS, longest_pause=30
)
_ATOM = {"": "http://www.w3.org/2005/Atom", "arxiv": "http://arxiv.org/schemas/atom"}
_ARXIV_DOI = "10.48550/arxiv."


class LookupFailed(LitreviewError):
    """The service could not be reached, or does not know the identifier."""


def identify(identifier: str) -> dict[str, str]:
    """Return ``{"doi": ...}`` or ``{"arxiv": ...}`` for a bare identifier or its URL."""
    try:
        doi = bare_doi(identifier.strip())
    except ValueError:
        try:
            return {"arxiv": bare_arxiv_id(identifier.strip())}
        except ValueError:
            raise LitreviewError(
                f"'{identifier}' is neither a DOI, like 10.1162/nol_a_00116, nor an arXiv id, like"
                " 2409.05771."
            ) from None
    return identify(doi[len(_ARXIV_DOI) :]) if doi.lower().startswith(_ARXIV_DOI) else {"doi": doi}


def look_up(identifier: str) -> Citation:
    """Fetch the citation of a DOI or an arXiv id.

    Set LITREVIEW_MAILTO for Crossref's polite pool.
    """
    ((kind, value),) = identify(identifier).items()
    try:
        entry = _from_crossref(value) if kind == "doi" else _from_arxiv(value)
    except (KeyError, TypeError, requests.JSONDecodeError, ElementTree.ParseError):
        raise LookupFailed(f"The reply about {value} is not in the documented form.") from None
    if entry.citation is None:
        raise LookupFailed(f"The record of {value} cannot be used: {entry.problem}.")
    return entry.citation


def _from_crossref(doi: str) -> Entry:
    base = os.environ.get("LITREVIEW_CROSSREF_URL", "https://api.crossref.org")
    reply = _get("Crossref", f"{base}/works/{quote(doi, safe='')}")
    if reply.status_code == 404:
        raise LookupFailed(
            f"Crossref does not know {doi}. It may be mistyped, or another agency's."
        )
    if not reply.ok:
        raise LookupFailed(f"Crossref {web.describe_refusal(reply)}.")
    return csl_entry(doi, reply.json()["message"])


def _from_arxiv(identifier: str) -> Entry:
    base = os.environ.get("LITREVIEW_ARXIV_URL", "https://export.arxiv.org")
    stamp = cache_folder() / "last-arxiv-request"
    if stamp.exists():
        sleep(min(PAUSE_SECONDS, max(0, stamp.stat().st_mtime + PAUSE_SECONDS - time())))
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    reply = _get("arXiv", f"{base}/api/query?id_list={quote(identifier)}&max_results=1")
    if not reply.ok and reply.status_code != 400:  # A bad request is explained in its feed.
        raise LookupFailed(f"arXiv {web.describe_refusal(reply)}.")
    entry = ElementTree.fromstring(reply.content).find("entry", _ATOM)
    if entry is None or not entry.findtext("title", "", _ATOM).strip():
        raise LookupFailed(f"arXiv does not know {identifier}.")
    if "/api/errors" in entry.findtext("id", "", _ATOM):
        raise LookupFailed(
            f"arXiv refused {identifier}: {entry.findtext('summary', '', _ATOM).strip()}."
        )
    journal = entry.findtext("arxiv:journal_ref", None, _ATOM)
    doi = entry.findtext("arxiv:doi", "", _ATOM).split()
    return make_entry(
        identifier,
        title=entry.findtext("title", None, _ATOM),
        authors=[name.text for name in entry.findall("author/name", _ATOM)],
        year=entry.findtext("published", None, _ATOM),
        venue=journal or "arXiv",
        type=None if journal or doi else "preprint",
        doi=doi,
        arxiv=identifier,
        abstract=entry.findtext("summary", None, _ATOM),
    )


def _get(service: str, url: str) -> requests.Response:
    mailto = os.environ.get("LITREVIEW_MAILTO")
    agent = f"litreview/{__version__}" + (f" (mailto:{mailto})" if mailto else "")
    try:
        return web.get(url, _PATIENCE, {"User-Agent": agent})
    except requests.RequestException as error:
        raise LookupFailed(f"{service} could not be reached ({type(error).__name__}).") from None
