"""Derive the client's types from the server's: `python tools/write_protocol.py`."""

import json
from importlib import import_module
from pathlib import Path

import msgspec
from msgspec import inspect

MODULES = [
    "caseboard.table.protocol",
    "caseboard.table.commands",
    "caseboard.server.messages",
    "caseboard.casefile.messages",
    "caseboard.server.teaching",
]
TARGET = Path(__file__).parents[1] / "web" / "src" / "protocol.ts"
HEADER = "// Written by tools/write_protocol.py from the Python types, which explain each field.\n"


class Translator:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def name_of(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                return self.name_of(kind.type)
            case inspect.StructType():
                return self._declare(kind)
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
                return f"Record<string, {self.name_of(kind.value_type)}>"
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
            body = "".join(f"  {line};\n" for line in lines)
            self.interfaces[name] = f"export interface {name} {{\n{body}}}\n"
        return name


def typescript() -> str:
    translator = Translator()
    for module in map(import_module, MODULES):
        for name, value in vars(module).items():
            if isinstance(value, type) and issubclass(value, msgspec.Struct) and name[0] != "_":
                translator.name_of(inspect.type_info(value))
    command = translator.name_of(inspect.type_info(import_module(MODULES[1]).Command))
    return "\n".join(
        [HEADER, *translator.interfaces.values(), f"export type Command = {command};\n"]
    )


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
