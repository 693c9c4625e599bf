"""YAML as mappings, lists and text, with the line of each.

Nothing is guessed from how a value looks, so a zone may be named `no` or `1`, and `1:30` is not 90.
"""

from __future__ import annotations

import re
from typing import Any

import yaml

Key = tuple[str | int, ...]  # the way from the top of a document to one of its values

_MOST_VALUES = 100_000  # with aliases written out
DEEPEST = 20
_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"
# In an indent or after a key, where YAML would take it for part of a name.
_NO_BREAK_SPACE = re.compile(rb"^ *(?:-|\w+:)?\xc2\xa0", re.MULTILINE)
_HINTS = {
    "'\\t'": "; indent with spaces, not tabs",
    "escape": "; put a text with backslashes in single quotes",
}


class BadYaml(ValueError):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line


class _Loader(yaml.SafeLoader):
    """Stops at the limit, as the rest of a megabyte of small values would take many seconds."""

    values = 0

    def descend_resolver(self, current_node: Any, current_index: Any) -> None:
        self.values += current_index is not None  # which it is for a key
        if self.values > _MOST_VALUES:
            raise BadYaml(self.line + 1, f"more than {_MOST_VALUES:,} values")


class Document:
    def __init__(self, content: bytes) -> None:
        self._lines: dict[Key, int] = {(): 1}
        self._values = 0
        if pasted := _NO_BREAK_SPACE.search(content):
            line = content.count(b"\n", 0, pasted.start()) + 1
            raise BadYaml(line, "there is a no-break space, as from a web page; type plain spaces")
        try:
            root = yaml.compose(content, _Loader)
        except yaml.MarkedYAMLError as error:  # whose own text quotes the line, passwords and all
            mark = error.problem_mark or error.context_mark
            reason = " ".join(filter(None, (error.context, error.problem)))
            hint = "".join(hint for sign, hint in _HINTS.items() if sign in reason)
            raise BadYaml(mark.line + 1 if mark else 1, f"not valid YAML: {reason}{hint}") from None
        except yaml.reader.ReaderError as error:  # pyright: ignore[reportAttributeAccessIssue]
            line = content.count(b"\n", 0, error.position) + 1
            if error.encoding == "unicode":  # it was decoded
                raise BadYaml(line, f"YAML may not hold the character U+{error.character:04X}") from None
            raise BadYaml(line, "this is not UTF-8 text; save the file as UTF-8") from None
        except RecursionError:
            raise BadYaml(1, f"nested more than {DEEPEST} deep") from None
        self.value = None if root is None else self._plain(root, (), 0)

    def line(self, key: Key) -> int:
        """Of the value, or of the nearest one around it that exists."""
        return self._lines.get(key) or self.line(key[:-1])

    def _plain(self, node: yaml.Node, key: Key, depth: int) -> Any:
        line = node.start_mark.line + 1
        self._lines.setdefault(key, line)
        self._values += 1
        if depth > DEEPEST:
            raise BadYaml(line, f"nested more than {DEEPEST} deep")
        if self._values > _MOST_VALUES:
            raise BadYaml(line, f"more than {_MOST_VALUES:,} values")
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*key, index), depth + 1) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, key, depth + 1)
        return None if node.tag == _NULL else node.value

    def _mapping(self, node: yaml.MappingNode, key: Key, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for name, value in node.value:
            line = name.start_mark.line + 1
            if not isinstance(name, yaml.ScalarNode):
                raise BadYaml(line, "a key must be a name")
            if name.tag == _MERGE:
                for other in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    if not isinstance(other, yaml.MappingNode):
                        raise BadYaml(line, "only mappings can be merged with <<")
                    merged = self._plain(other, key, depth) | merged
            elif name.value in own:
                raise BadYaml(line, f"{name.value!r} is given twice")
            else:
                self._lines[*key, name.value] = line
                own[name.value] = self._plain(value, (*key, name.value), depth)
        return merged | own
