"""ICU MessageFormat, as far as messages use it: values, numbers, `plural` and `select`.

A placeholder names a value, and then any forms of it: `{place}`, `{place_to}`, `{place_to_cap}`.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, reduce
from typing import Any

from pyicumessageformat import Parser

from caseboard.i18n.grammar import Grammar

Values = Mapping[str, Any]
Writer = Callable[[Values], str]
Node = str | dict[str, Any]

_PARSER = Parser({"allow_tags": True})
_KINDS = (None, "number", "plural", "select", "tag")


def parse(message: str) -> list[Node]:
    """Or SyntaxError."""
    nodes: list[Node] = _PARSER.parse(message)
    return nodes


def compile_message(message: str, grammar: Grammar) -> Writer:
    return _sequence(parse(message), grammar)


def placeholders(nodes: list[Node]) -> Iterator[dict[str, Any]]:
    """Those in the branches of others too, and the client's tags."""
    for node in nodes:
        if not isinstance(node, str):
            yield node
            for branch in (*node.get("options", {}).values(), node.get("contents", [])):
                yield from placeholders(branch)


def value_name(placeholder: Mapping[str, Any]) -> str:
    return str(placeholder["name"]).partition("_")[0]


def fault_in(translation: str, english: str, grammar: Grammar) -> str | None:
    """Why it cannot stand for the English, if it cannot."""
    try:
        found = list(placeholders(parse(translation)))
    except SyntaxError as error:
        return f"it does not parse: {error}"
    given = list(placeholders(parse(english)))
    names, given_names = set(map(value_name, found)), set(map(value_name, given))
    if unknown := names - given_names:
        return f"the English has no {{{min(unknown)}}}"
    shown = {value_name(each) for each in given if each.get("type") not in ("plural", "select")}
    if lost := shown - names:
        return f"it leaves out {{{min(lost)}}}"
    for each in found:
        name, *forms = each["name"].split("_")
        kind, kinds = each.get("type"), {g.get("type") for g in given if value_name(g) == name}
        if kind not in _KINDS or (kind == "tag") != ("tag" in kinds):
            return f"{{{name}}} cannot be a {kind or 'value'}"
        if unknown_forms := [form for form in forms if not grammar.has_form(form)]:
            return f"the language has no form “{unknown_forms[0]}”"
    return None


def _sequence(nodes: list[Node], grammar: Grammar) -> Writer:
    parts = [node if isinstance(node, str) else _placeholder(node, grammar) for node in nodes]

    def write(values: Values) -> str:
        text = ""
        for part in parts:
            text += part if isinstance(part, str) else part(values)
        return text

    return write


def _placeholder(node: dict[str, Any], grammar: Grammar) -> Writer:
    name, *forms = node["name"].split("_")
    branches = {key: _sequence(nodes, grammar) for key, nodes in node.get("options", {}).items()}

    def written(value: object) -> str:
        if isinstance(value, list | tuple):
            return grammar.join([written(item) for item in value])
        return reduce(grammar.inflect, forms, str(value))

    def text(values: Values) -> str:
        value = values[name]
        return value if isinstance(value, str) and not forms else written(value)

    @lru_cache
    def branch_for(count: float) -> Writer:
        return branches.get(f"={count}") or branches.get(grammar.plural(count), branches["other"])

    match node.get("type"):
        case "number":
            return lambda values: grammar.number(values[name], node.get("format"))
        case "plural":
            return lambda values: branch_for(values[name])(values)
        case "select":
            return lambda values: branches.get(text(values), branches["other"])(values)
    return text
