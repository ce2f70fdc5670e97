"""Derive the client's types from the server's: `python tools/write_protocol.py`."""

import json
from importlib import import_module
from pathlib import Path
from typing import get_args, get_type_hints

import msgspec
from msgspec import inspect

from caseboard.games import REGISTRY, load

MODULES = [
    "caseboard.table.protocol",
    "caseboard.table.commands",
    "caseboard.server.messages",
    "caseboard.casefile.messages",
    "caseboard.server.teaching.messages",
]
CLIENT = Path(__file__).parents[1] / "web" / "src"
HEADER = "// Written by tools/write_protocol.py from the Python types, which explain each field.\n"
GAME = """\
export interface Shapes {{
  view: {view};
  events: Events;
  catalogue: {catalogue};
  details: {details};
}}

export type Props = TableProps<Shapes>;
export type SceneProps<K extends keyof Events = keyof Events> = MomentProps<Shapes, K>;
"""


class Translator:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._dicts: dict[str, type] = {}

    def name_of(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                return self.name_of(kind.type)
            case inspect.StructType():
                return self._declare(kind)
            case inspect.TypedDictType():
                return self._declare_dict(kind)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self.name_of, kind.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.CollectionType():
                item = self.name_of(kind.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self.name_of, kind.item_types))}]"
            case inspect.DictType():
                return f"Record<{self.name_of(kind.key_type)}, {self.name_of(kind.value_type)}>"
            case inspect.CustomType() if kind.cls is object:
                return "unknown"
        return {
            inspect.AnyType: "unknown",
            inspect.BoolType: "boolean",
            inspect.FloatType: "number",
            inspect.IntType: "number",
            inspect.NoneType: "null",
            inspect.StrType: "string",
        }[type(kind)]

    def _declare(self, struct: inspect.StructType) -> str:
        name = struct.cls.__name__
        if name not in self.interfaces:
            self.interfaces[name] = ""
            omits = struct.cls.__struct_config__.omit_defaults
            lines = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
            for field in struct.fields:
                mark = "?" if omits and not field.required else ""
                lines.append(f"{field.encode_name}{mark}: {self.name_of(field.type)}")
            self.interfaces[name] = interface(name, lines)
        return name

    def _declare_dict(self, shape: inspect.TypedDictType) -> str:
        name = shape.cls.__name__
        if self._dicts.setdefault(name, shape.cls) is not shape.cls:
            raise ValueError(f"Two types are called {name}: rename one.")
        lines = [
            f"{field.name}{'' if field.required else '?'}: {self.name_of(field.type)}"
            for field in shape.fields
        ]
        self.interfaces[name] = interface(name, lines)
        return name


def interface(name: str, lines: list[str]) -> str:
    body = "".join(f"  {line};\n" for line in lines)
    return f"export interface {name} {{\n{body}}}\n"


def protocol() -> str:
    translator = Translator()
    for module in map(import_module, MODULES):
        for name, value in vars(module).items():
            if isinstance(value, type) and issubclass(value, msgspec.Struct) and name[0] != "_":
                translator.name_of(inspect.type_info(value))
    command = translator.name_of(inspect.type_info(import_module(MODULES[1]).Command))
    return "\n".join(
        [HEADER, *translator.interfaces.values(), f"export type Command = {command};\n"]
    )


def game_types(name: str) -> str:
    """From the type arguments of the game's class, and from what its artist returns."""
    game, translator = load(name), Translator()
    view, events = get_args(type(game).__orig_bases__[0])
    shapes = {
        "view": view,
        "catalogue": get_type_hints(game.artist.catalogue)["return"],
        "details": get_type_hints(game.artist.details)["return"],
    }
    names = {key: translator.name_of(inspect.type_info(shape)) for key, shape in shapes.items()}
    data_by_kind = [
        f"{json.dumps(kind)}: {translator.name_of(inspect.type_info(data))}"
        for kinds, data in map(get_args, get_args(events))
        for kind in get_args(kinds)
    ]
    return "\n".join(
        [
            HEADER,
            'import type { MomentProps, TableProps } from "../api";\n',
            *translator.interfaces.values(),
            interface("Events", data_by_kind),
            GAME.format_map(names),
        ]
    )


def files() -> dict[Path, str]:
    """A game gets its types if it has a folder in the client."""
    folders = filter(Path.is_dir, (CLIENT / "games" / name for name in REGISTRY))
    games = {folder / "types.ts": game_types(folder.name) for folder in folders}
    return {CLIENT / "protocol.ts": protocol(), **games}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
