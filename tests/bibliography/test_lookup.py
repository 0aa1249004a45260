"""Look-ups against a local server, whose replies are made up in the services' documented forms."""

import json

import pytest

from litreview.bibliography import LookupFailed, look_up, lookup
from litreview.records import load_review

WORK = {
    "DOI": "10.5555/demo.1",
    "type": "journal-article",
    "title": ["Depth &amp; <i>cortex</i>"],
    "subtitle": ["A test"],
    "author": [{"given": "Ada", "family": "Okafor"}, {"name": "Demo Consortium"}],
    "container-title": ["Demo Journal"],
    "issued": {"date-parts": [[None]]},
    "published": {"date-parts": [[2021, 3]]},
}
CROSSREF = 200, {}, json.dumps({"status": "ok", "message-type": "work", "message": WORK}).encode()
FEED = '<feed xmlns="http://www.w3.org/2005/Atom">{}</feed>'
ENTRY = (
    "<entry><id>http://arxiv.org/abs/2409.05770v2</id><published>2024-09-09T00:00:00Z</published>"
    "<title>A wrapped\n  title</title><author><name>Per Lindqvist</name></author></entry>"
)
REFUSAL = (
    "<entry><id>http://arxiv.org/api/errors#bad</id><title>Error</title><summary>bad"
    " id</summary></entry>"
)


@pytest.fixture(autouse=True)
def _local_services(server, waits, monkeypatch, cold_cache):
    for service in ("CROSSREF", "ARXIV"):
        monkeypatch.setenv(f"LITREVIEW_{service}_URL", server.url)
    monkeypatch.setattr(lookup, "sleep", waits.append)


def test_a_doi_after_being_told_to_wait(server, waits, monkeypatch, blank, cli):
    monkeypatch.setenv("LITREVIEW_MAILTO", "lab@example.org")
    server.replies += [(429, {"Retry-After": "7"}, b""), CROSSREF]
    assert (
        cli("study", "add", "https://doi.org/10.5555/demo.1", "--rate", "H1=agreement").out
        == "okafor2021depth\n"
    )
    citation = load_review().studies["okafor2021depth"].citation
    assert (citation.title, citation.authors) == (
        "Depth & cortex: A test",
        ["Okafor, Ada", "Demo Consortium"],
    )
    path, headers = server.requests[-1]
    assert (path, waits) == ("/works/10.5555%2Fdemo.1", [7])
    assert "mailto:lab@example.org" in headers["User-Agent"]


def test_an_article_number_and_a_suffix_are_kept(server):
    author = {"given": "Ada", "family": "Okafor", "suffix": "Jr."}
    work = WORK | {"article-number": "e41", "author": [author]}
    server.replies.append((200, {}, json.dumps({"message": work}).encode()))
    citation = look_up("10.5555/demo.1")
    assert (citation.pages, citation.authors) == ("e41", ["Okafor, Ada, Jr."])


def test_arxiv_is_asked_once_in_three_seconds(server, waits):
    server.replies.append((200, {}, FEED.format(ENTRY).encode()))
    first, second = look_up("arXiv:2409.05770"), look_up("10.48550/arXiv.2409.05770")
    assert first == second
    assert (first.title, first.year, first.arxiv, first.type) == (
        "A wrapped title",
        2024,
        "2409.05770",
        "preprint",
    )
    assert len(waits) == 1 and 0 < waits[0] <= 3


@pytest.mark.parametrize(
    ("identifier", "reply", "words"),
    [
        ("10.5555/x", (404, {}, b"Resource not found."), "does not know"),
        ("10.5555/x", (503, {}, b""), "answered 503"),
        ("10.5555/x", (429, {"Retry-After": "3600"}, b""), "answered 429 .* 60 min"),
        ("10.5555/x", (200, {}, b"<html>Log in to the wifi</html>"), "documented form"),
        ("10.5555/x", (200, {"Content-Length": "999"}, b"{"), "could not be reached"),
        ("2409.05770", (200, {}, FEED.format("").encode()), "does not know"),
        ("2409.05770", (400, {}, FEED.format(REFUSAL).encode()), "refused 2409.05770: bad id"),
    ],
)
def test_each_failure_is_named(server, identifier, reply, words):
    server.replies.append(reply)
    with pytest.raises(LookupFailed, match=words):
        look_up(identifier)
    assert len(server.requests) <= 3


def test_a_cut_reply_is_asked_for_again_no_sooner_than_arxiv_allows(server, waits):
    feed = FEED.format(ENTRY).encode()
    server.replies += [(200, {"Content-Length": "999"}, feed[:9]), (503, {}, b""), (200, {}, feed)]
    assert look_up("2409.05770").title == "A wrapped title"
    assert waits == [3, 6]


def test_offline_falls_back_to_the_prompts(server, waits, blank, cli):
    server.shutdown()
    server.server_close()
    asked = cli("study", "add", "10.5555/demo.1", answers="Typed title\nAda Okafor\n2021\n\n\n").err
    assert "could not be reached" in asked
    assert waits == []
    assert load_review().studies["okafor2021typed"].citation.doi == "10.5555/demo.1"
