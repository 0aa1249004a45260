"""Asking a web server, and asking again when it is busy or the connection drops."""

import logging
import math
from collections.abc import Mapping
from dataclasses import dataclass
from time import sleep
from typing import Any, Self, cast
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import InvalidHeader, MaxRetryError, ProtocolError, ReadTimeoutError

_BUSY_STATUSES = frozenset({408, 429, 500, 502, 503, 504})
_LONGEST_SILENT_SECONDS = 5


@dataclass(frozen=True)
class Patience:
    """How long one request is pursued. Times are in seconds.

    The pause before a retry starts at ``first_pause`` and doubles, unless the server names a longer
    one. A server that names more than ``longest_pause`` is not asked again. Of the ``retries``,
    ``offline_retries`` may go to a server that cannot be reached or stays silent for ``timeout``.
    """

    timeout: float
    retries: int
    offline_retries: int
    first_pause: float
    longest_pause: float


def get(
    url: str, patience: Patience, headers: Mapping[str, str] | None = None
) -> requests.Response:
    """Return the last reply, read in full, whatever its status.

    Raises ``requests.RequestException`` if no whole reply came.
    """
    retry: Retry = _PatientRetry.starting(url, patience)
    while True:
        with _session(retry) as session:
            reply = session.get(url, headers=headers, timeout=patience.timeout, stream=True)
            try:
                _ = reply.content
            except requests.RequestException as error:
                retry = _after_broken_body(reply, error)
            else:
                return reply
        retry.sleep()


def describe_refusal(reply: requests.Response) -> str:
    """Say what a server did, as in "answered 429 Too Many Requests and asked for a wait of..."."""
    answer = f"answered {reply.status_code} {reply.reason}"
    seconds = _seconds_asked(reply.headers)
    # "At least", because urllib3 shortens a wait of many hours.
    return f"{answer} and asked for a wait of at least {_duration(seconds)}" if seconds else answer


def _session(retry: Retry) -> requests.Session:
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    return session


def _after_broken_body(reply: requests.Response, error: requests.RequestException) -> Retry:
    """Count a failure against the same retries, since urllib3's own end with the headers."""
    # requests wraps urllib3's error, which tells a stalled body from a cut one.
    cause = error.args[0] if isinstance(error.args[0], ReadTimeoutError) else ProtocolError(error)
    retry = cast(Retry, reply.raw.retries)
    try:
        return retry.increment("GET", reply.url, error=cause)
    except MaxRetryError:
        raise error from None


class _PatientRetry(Retry):
    """urllib3's retries, with pauses that are bounded and announced."""

    host: str | None
    patience: Patience

    @classmethod
    def starting(cls, url: str, patience: Patience) -> Self:
        retry = cls(
            total=patience.retries,
            connect=patience.offline_retries,
            other=patience.offline_retries,
            status_forcelist=_BUSY_STATUSES,
            raise_on_status=False,
        )
        retry.host, retry.patience = urlsplit(url).hostname, patience
        return retry

    def new(self, **changes: Any) -> Self:
        retry = super().new(**changes)
        retry.host, retry.patience = self.host, self.patience
        return retry

    def increment(  # type: ignore[override]
        self,
        method: str,
        url: str,
        response: BaseHTTPResponse | None = None,
        error: Exception | None = None,
        **context: Any,
    ) -> Self:
        retry = super().increment(method, url, response, error, **context)
        silences = sum(isinstance(attempt.error, ReadTimeoutError) for attempt in retry.history)
        asked = _seconds_asked(response.headers) if response else 0
        if silences > self.patience.offline_retries or asked > self.patience.longest_pause:
            raise MaxRetryError(context.get("_pool"), url, error)  # type: ignore[arg-type]
        return retry

    def sleep(self, response: BaseHTTPResponse | None = None) -> None:
        # urllib3 would make the first retry at once, which arXiv's terms forbid.
        doubled = self.patience.first_pause * 2 ** (len(self.history) - 1)
        seconds = max(doubled, _seconds_asked(response.headers) if response else 0)
        if seconds > _LONGEST_SILENT_SECONDS:
            trouble = f"answered {response.status}" if response else "gave no whole answer"
            logging.getLogger(__name__).warning(
                "%s %s. Trying again in %s.", self.host, trouble, _duration(seconds)
            )
        sleep(seconds)


def _seconds_asked(headers: Mapping[str, str]) -> float:
    """Read Retry-After, a number of seconds or a date. One that makes no sense asks for nothing."""
    try:
        return float(Retry().parse_retry_after(headers.get("Retry-After", "0")))
    except (InvalidHeader, ValueError, OverflowError):
        return 0


def _duration(seconds: float) -> str:
    return f"{math.ceil(seconds)} s" if seconds < 120 else f"{seconds / 60:.0f} min"
