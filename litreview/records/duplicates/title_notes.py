"""What databases and journals add to a title: notes on the paper, and the labels of notices."""

import re
from typing import NamedTuple

_LANGUAGE = (
    "(?:afrikaans|arabic|bosnian|bulgarian|catalan|chinese|croatian|czech|danish|dutch|english"
    "|estonian|finnish|french|german|greek|hebrew|hungarian|icelandic|italian|japanese|korean"
    "|lithuanian|norwegian|persian|polish|portuguese|romanian|russian|serbian|slovak|slovenian"
    "|slovene|spanish|swedish|thai|turkish|ukrainian)"
)


def _final_bracket(content: str) -> re.Pattern[str]:
    return re.compile(rf"[\[(](?:{content})[\])][ .]*$", re.IGNORECASE)


_TRANSLATION_NOTE = _final_bracket(
    rf"(?:article )?(?:in )?{_LANGUAGE}(?:, {_LANGUAGE})*|author'?s'? transl"
)
_PLAIN_NOTE = _final_bracket(
    r"review|\d+ refs?|references|see comments?|corrected|with consumer summary|in process citation"
    r"|epub ahead of print|(?:structured|provisional) abstract|brief record|(?:isrctn|nct) ?\d+"
)
# These stand on the paper itself and point to a notice elsewhere. They may hold more brackets.
_POINTER_TO_NOTICE = re.compile(
    r"[\[(](?:(?:published )?errat(?:um|a) (?:appears?|in)\b|retraction in\b"
    r"|retracted article|reprint in\b|republished in\b|comment in\b).*|^retracted(?: article)?:",
    re.IGNORECASE,
)
_ABSTRACT_NOTE = _final_bracket(r"(?:meeting |conference )?abstract(?: no)?[ .:#]*[a-z-]*[\d.]*")
# Some databases put these on the notice, and some on the paper that it is about.
_AMBIGUOUS_NOTE = _final_bracket(r"erratum|correction|comment|commentary|letter|editorial")

_ERRATUM = (
    r"(?:(?:author|publisher)'?s?'? )?"
    r"(?:erratum|errata|corrigendum|corrigenda|correction|addendum)"
)
_RETRACTION = r"(?:(?:notice of )?retraction(?: note| notice)?|expression of concern)"
_REPLY = r"(?:(?:the )?authors?'?s?'? )?(?:in )?(?:reply|response|responds?|rejoinder)"
_COMMENT = r"(?:re|(?:editorial |invited )?comment(?:s|ary)?|letter(?: to the editor)?|discussion)"


def _label(names: str, unpunctuated: str) -> re.Pattern[str]:
    """Match a label before or after a title. "Correction of scoliosis" has none."""
    return re.compile(
        rf"^{names}(?: to| for| on| of)?(?:\s*[:.]| -| [\"'“‘])|^(?:{unpunctuated})\b"
        rf"|(?:[:.?]| -|--)\s*{names}[ .]*$",
        re.IGNORECASE,
    )


_NOTICES = (
    ("erratum", _label(_ERRATUM, r"(?:erratum|corrigendum)(?: to| for)?|correction to")),
    # Web of Science and Embase mark an erratum only by citing the paper after its title.
    ("erratum", re.compile(r"\(vol\.? \w+, (?:pg|art)\w* .*", re.IGNORECASE)),
    ("erratum", re.compile(r"\([^()]+\(\d{4}\),? \d+.*")),
    ("retraction", _label(_RETRACTION, r"retraction (?:note|notice)(?: to)?")),
    ("retraction", re.compile(r"[\[(]retraction of\b.*", re.IGNORECASE)),
    ("reply", _label(_REPLY, r"reply to")),
    ("reply", _final_bracket(_REPLY)),
    ("comment", _label(_COMMENT, r"comment(?:s|ary)? on")),
    # These match no text, since what follows tells one reply from another.
    ("erratum", re.compile(r"(?=[:.?] correction to )", re.IGNORECASE)),
    ("reply", re.compile(r"(?=[:.?] (?:a )?(?:reply|rejoinder) to )", re.IGNORECASE)),
    ("comment", re.compile(r"(?=[:.?] (?:a )?comment(?:s|ary)? on )", re.IGNORECASE)),
)


class BareTitle(NamedTuple):
    """A title without its notes, and what they said."""

    text: str
    #: "erratum", "retraction", "reply" or "comment", if the record is about another paper.
    notice: str | None
    may_be_notice: bool
    is_abstract: bool
    is_translated: bool


def strip_notes(title: str) -> BareTitle:
    """Take the notes and labels off a title."""
    text = _POINTER_TO_NOTICE.sub("", title.replace("’", "'").replace("–", "-").replace("—", " - "))
    found = set()
    while note := _last_note(text):
        found.add(note.re)
        text = text[: note.start()]
    notice = None
    for name, label in _NOTICES:
        text, count = label.subn("", text)
        if count:
            notice = notice or name
    is_bracketed = text.startswith("[") and text.rstrip(" .").endswith("]")
    return BareTitle(
        text=text if text.strip(" .") else title,
        notice=notice,
        may_be_notice=_AMBIGUOUS_NOTE in found,
        is_abstract=_ABSTRACT_NOTE in found,
        is_translated=is_bracketed or _TRANSLATION_NOTE in found,
    )


def _last_note(text: str) -> re.Match[str] | None:
    notes = (_PLAIN_NOTE, _TRANSLATION_NOTE, _ABSTRACT_NOTE, _AMBIGUOUS_NOTE)
    return next((found for note in notes if (found := note.search(text))), None)
