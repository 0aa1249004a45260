"""Retries against a server on loopback. Pauses are noted instead of slept."""

import socket
import threading
import time
from dataclasses import replace
from email.utils import formatdate

import pytest
import requests

from litreview import web

PATIENCE = web.Patience(timeout=10, retries=3, offline_retries=1, first_pause=1, longest_pause=100)
WHOLE = 200, {}, b"whole"
CUT = 200, {"Content-Length": "999"}, b"wh"

pytestmark = pytest.mark.usefixtures("waits")


@pytest.mark.parametrize("status", [408, 429, 500, 502, 503, 504])
def test_a_busy_server_is_asked_again_after_ever_longer_pauses(server, waits, status):
    server.replies += [(status, {}, b"busy")] * 3 + [WHOLE]
    assert (web.get(server.url, PATIENCE).content, waits) == (b"whole", [1, 2, 4])


@pytest.mark.parametrize("status", [400, 403, 404, 501])
def test_a_lasting_refusal_is_not_retried(server, status):
    server.replies += [(status, {}, b""), WHOLE]
    assert web.get(server.url, PATIENCE).status_code == status


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("100", 100), ("0", 1), ("-5", 1), ("soon", 1), ("Sun, 06 Nov 1994 08:49:37 GMT", 1)],
)
def test_retry_after_can_only_lengthen_the_pause(server, waits, header, seconds):
    server.replies += [(429, {"Retry-After": header}, b""), WHOLE]
    assert (web.get(server.url, PATIENCE).content, waits) == (b"whole", [seconds])


def test_retry_after_may_be_a_date(server, waits):
    date = formatdate(time.time() + 90, usegmt=True)
    server.replies += [(503, {"Retry-After": date}, b""), WHOLE]
    assert web.get(server.url, PATIENCE).ok
    assert waits == [pytest.approx(90, abs=10)]


def test_only_a_long_pause_is_announced(server, caplog):
    server.replies += [(500, {}, b""), (429, {"Retry-After": "60"}, b""), WHOLE]
    web.get(server.url, PATIENCE)
    assert caplog.messages == ["127.0.0.1 answered 429. Trying again in 60 s."]


@pytest.mark.parametrize("header", ["101", "86400", "Fri, 31 Dec 2100 23:59:59 GMT"])
def test_too_long_a_wait_is_reported_and_not_slept(server, waits, header):
    server.replies += [(429, {"Retry-After": header}, b""), WHOLE]
    refusal = web.describe_refusal(web.get(server.url, PATIENCE))
    assert refusal.startswith("answered 429 Too Many Requests and asked for a wait of at least")
    assert (waits, len(server.requests)) == ([], 1)


def test_the_target_of_a_redirect_is_retried(server):
    server.replies += [(302, {"Location": "/moved"}, b""), (429, {}, b""), CUT, WHOLE]
    assert web.get(server.url, PATIENCE).content == b"whole"
    assert [path for path, _ in server.requests] == ["/", "/moved", "/moved", "/"]


def test_cut_replies_and_refusals_draw_on_the_same_retries(server, waits):
    server.replies += [CUT, (503, {}, b""), (429, {}, b""), CUT, WHOLE]
    with pytest.raises(requests.RequestException):
        web.get(server.url, PATIENCE)
    assert (waits, len(server.requests)) == ([1, 2, 4], 4)


def test_a_connection_dropped_before_any_reply_is_retried(server, waits):
    server.replies.append(WHOLE)
    accepts = iter([False, False, True])
    server.verify_request = lambda *_: next(accepts)
    assert (web.get(server.url, PATIENCE).content, waits) == (b"whole", [1, 2])


@pytest.mark.parametrize("offline_retries", [0, 2])
def test_a_server_that_is_not_there_gets_only_the_offline_retries(server, waits, offline_retries):
    server.shutdown()
    server.server_close()
    with pytest.raises(requests.ConnectionError):
        web.get(server.url, replace(PATIENCE, offline_retries=offline_retries))
    assert len(waits) == offline_retries


@pytest.mark.parametrize("offline_retries", [0, 2])
@pytest.mark.parametrize("start", [b"", b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nwh"])
def test_a_server_that_falls_silent_gets_only_the_offline_retries(waits, offline_retries, start):
    connections = []

    def stall(listener):
        for _ in range(offline_retries + 1):
            connections.append(listener.accept()[0])
            connections[-1].sendall(start)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=stall, args=(listener,), daemon=True).start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(requests.ConnectionError, match="timed out"):
            web.get(url, replace(PATIENCE, timeout=0.2, offline_retries=offline_retries))
    for connection in connections:
        connection.close()
    assert len(waits) == offline_retries
