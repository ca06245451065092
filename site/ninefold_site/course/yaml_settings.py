"""A YAML file of settings as data that knows its lines. No tag in it runs or imports anything."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml
from yaml.constructor import SafeConstructor

from ninefold_site.course.dialect import Tagged
from ninefold_site.course.text import read_text
from ninefold_site.problems import Report

MAX_LENGTH = 500_000
MAX_EXPANDED = 4 * MAX_LENGTH  # with every alias written out
MAX_DEPTH = 100
VALUE_LENGTH = 20  # what each value counts for, beside its text
STANDARD = "tag:yaml.org,2002:"
TYPED = ("!!null", "!!bool", "!!int", "!!float")
UNTYPED = ("!!str", "!!seq", "!!map", "!!timestamp")


@dataclass(frozen=True)
class YamlValue:
    """A scalar, a list or a mapping. Asked for what it is not, it gives an empty answer."""

    file: Path
    line: int = 1
    data: object = None  # as plain Python
    text: str = ""  # a scalar as written, so that the title 1.10 and the language no stay text
    items: Sequence["YamlValue"] = ()
    fields: Mapping[str, "YamlValue"] = field(default_factory=dict)

    def get(self, key: str) -> "YamlValue":
        return self.fields.get(key) or YamlValue(self.file, self.line)

    def with_fields(self, fields: Mapping[str, "YamlValue"]) -> "YamlValue":
        return replace(self, data={key: value.data for key, value in fields.items()}, fields=fields)

    def over(self, parent: "YamlValue") -> "YamlValue":
        """Mappings are merged at every depth. Anything else replaces the parent's value."""
        if not isinstance(self.data, dict):
            return self
        own = {key: value.over(parent.get(key)) for key, value in self.fields.items()}
        return self.with_fields({**parent.fields, **own})


def read_yaml(file: Path, encoding: str, report: Report) -> YamlValue:
    """A file that cannot be read is reported, and is empty."""
    text, line = read_text(file, encoding, report), 1
    try:
        if len(text) > MAX_LENGTH:
            raise yaml.YAMLError(f"it is past the limit of {MAX_LENGTH:,} characters")
        node = yaml.compose(text, yaml.SafeLoader)
        value = _Expander(file).value(node, 0) if node else YamlValue(file)
        if value.data is None or isinstance(value.data, dict):
            return value
        cause = "it is not lines of “key: value”"
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if not mark or mark.index == len(text):  # what is never closed is found at the end
            mark = error.context_mark or mark
        line, cause = mark.line + 1 if mark else 1, str(error.problem)
    except yaml.reader.ReaderError as error:
        line, cause = text.count("\n", 0, error.position) + 1, "it has a control character"
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # the last two: a bad \U escape
        cause = str(error)
    except RecursionError:
        cause = f"it is nested past the limit of {MAX_DEPTH} levels"
    report.error(file, line, f"nothing is taken from this file: {cause}.")
    return YamlValue(file)


@dataclass
class _Expander:
    file: Path
    length: int = 0

    def value(self, node: yaml.Node, depth: int) -> YamlValue:
        self._count(node, depth)
        value = YamlValue(self.file, node.start_mark.line + 1)
        tag = node.tag.replace(STANDARD, "!!")
        if isinstance(node, yaml.MappingNode):
            value = value.with_fields(self._fields(node, depth + 1))
        elif isinstance(node, yaml.SequenceNode):
            items = [self.value(item, depth + 1) for item in node.value]
            value = replace(value, data=[item.data for item in items], items=items)
        else:
            # An escape can write half of a surrogate pair, which no page could hold.
            text = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            value = replace(value, data=text, text="" if tag == "!!null" else text.strip())
            if tag in TYPED:
                with suppress(ValueError, LookupError):  # such as !!int x, which stays text
                    value = replace(value, data=SafeConstructor().construct_object(node))
        if tag == "!ENV":  # names of variables and then a default, which is all that we take
            return value.items[-1] if len(value.items) > 1 else YamlValue(self.file, value.line)
        if tag in TYPED or tag in UNTYPED:
            return value
        return YamlValue(self.file, value.line, Tagged(tag, value.data))

    def _fields(self, node: yaml.MappingNode, depth: int) -> dict[str, YamlValue]:
        fields: dict[str, YamlValue] = {}
        for key, child in node.value:
            name, value = self.value(key, depth), self.value(child, depth)
            if key.tag == STANDARD + "merge":
                for source in value.items or [value]:
                    fields = {**source.fields, **fields}
            else:
                fields[name.text] = replace(value, line=name.line)
        return fields

    def _count(self, node: yaml.Node, depth: int) -> None:
        self.length += VALUE_LENGTH + len(node.value)
        if depth > MAX_DEPTH:  # as is an alias within its own anchor
            raise RecursionError
        if self.length > MAX_EXPANDED:
            raise yaml.YAMLError("with its aliases written out, it is too long")
