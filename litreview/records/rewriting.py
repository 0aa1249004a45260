"""Changing a YAML file's values while keeping its comments and its order."""

import io
import re
from collections import Counter
from typing import Any

import yaml
from pydantic import BaseModel

from litreview.decoding import decode
from litreview.errors import LitreviewError
from litreview.records.base import Names
from litreview.records.yaml_file import parse_yaml

_NULL = re.compile(r"^(~|null|Null|NULL|)$")


def plain(record: BaseModel) -> dict[str, Any]:
    """Return a record's data, without what is empty or the default."""
    return record.model_dump(mode="json", exclude_defaults=True)


def rewrite(content: bytes, old: BaseModel, new: BaseModel, names: Names, name: str) -> bytes:
    """Apply to a file that holds ``old`` just the differences that make it ``new``."""
    decoded = decode(content, name)
    text = decoded.replace("\r\n", "\n")
    editor, written = _editor(text), io.StringIO()
    editor.dump(_updated(editor.load(text), plain(old), plain(new)), written)
    line_end = "\r\n" if "\r\n" in decoded else "\n"
    # ruamel leaves spaces where it wraps a line. They go, unless they are part of a value.
    for candidate in (re.sub(r" +\n", "\n", written.getvalue()), written.getvalue()):
        result = candidate.replace("\n", line_end).encode()
        if parse_yaml(result, name).validate(type(new), names) == new:
            return (
                result
                + "".join(f"{lost}{line_end}" for lost in _lost_comments(text, candidate)).encode()
            )
    raise LitreviewError(
        f"{name} could not be changed without altering something else in it, as happens with "
        "anchors. Make this change by hand; nothing was written."
    )


def _lost_comments(before: str, after: str) -> list[str]:
    """Return the comments that went with a removed value. They move to the end of the file."""

    def comments(text: str) -> Counter[str]:
        characters = list(text)
        for token in yaml.scan(text, Loader=yaml.BaseLoader):
            if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
                span: Any = slice(token.start_mark.index, token.end_mark.index)
                characters[span] = re.sub(r"[^\n]", " ", text[span])
        return Counter(found.rstrip() for found in re.findall(r"#.*", "".join(characters)))

    return list((comments(before) - comments(after)).elements())


def _editor(text: str) -> Any:
    from ruamel.yaml import YAML
    from ruamel.yaml.resolver import VersionedResolver

    class TextResolver(VersionedResolver):
        """Leaves every scalar as text, as our reader does, so none is reformatted."""

        @property
        def versioned_resolver(self) -> Any:
            return {
                None: [("tag:yaml.org,2002:null", _NULL)],
                "": [("tag:yaml.org,2002:null", _NULL)],
            }

    editor = YAML()
    editor.Resolver = TextResolver
    editor.preserve_quotes, editor.width = True, 98
    is_flush = re.search(r"^( *)[^\s#-].*:\s*\n\1- ", text, re.MULTILINE)
    step = re.search(r"^[^\s#].*:\s*\n( +)\w", text, re.MULTILINE)
    indent = len(step[1]) if step else 2
    editor.indent(
        mapping=indent, sequence=2 if is_flush else indent + 2, offset=0 if is_flush else indent
    )
    return editor


def _updated(node: Any, old: Any, new: Any) -> Any:
    if old == new:
        return node
    if all(isinstance(value, dict) for value in (node, old, new)):
        for key in old.keys() - new.keys():
            node.pop(key, None)
        for key, value in new.items():
            if value != old.get(key):
                node[key] = _updated(node.get(key), old.get(key), value)
        return node
    if all(isinstance(value, list) for value in (node, old, new)) and len(new) >= len(old):
        for position, value in enumerate(new[: len(old)]):
            if value != old[position]:
                node[position] = _updated(node[position], old[position], value)
        node.extend(map(_fresh, new[len(old) :]))
        return node
    return _fresh(new)


def _fresh(value: Any) -> Any:
    from ruamel.yaml.comments import CommentedSeq
    from ruamel.yaml.scalarstring import DoubleQuotedScalarString

    if isinstance(value, dict):
        return {key: _fresh(item) for key, item in value.items()}
    if isinstance(value, list):
        items = CommentedSeq(map(_fresh, value))
        if not any(isinstance(item, dict) for item in value):
            items.fa.set_flow_style()
        return items
    if not isinstance(value, str):
        return str(value).lower()
    needs_quotes = not value.isprintable() or re.fullmatch(r"[-+.\deE]+|yes|no|true|false", value)
    return DoubleQuotedScalarString(value) if needs_quotes else value
