"""Reading what a newer server sent, whose enums may have values that we do not know."""

from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec

T = TypeVar("T")


def convert(raw: object, kind: type[T]) -> T:
    """As `msgspec.convert`, but an unknown value of an enum is kept as the text that it is."""
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError:
        converted: T | None = _by_parts(raw, kind)
        if converted is None:
            raise
        return converted


def _by_parts(raw: object, kind: Any) -> Any:
    """None if `raw` has the wrong shape for `kind`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return raw if isinstance(raw, str) else None
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return convert(raw, parts[0])
    if origin is list and isinstance(raw, list):
        return [convert(item, parts[0]) for item in raw]
    if origin is dict and isinstance(raw, dict):
        return {key: convert(value, parts[1]) for key, value in raw.items()}
    if origin is None and issubclass(kind, msgspec.Struct) and isinstance(raw, dict):
        values = {}
        for field in msgspec.structs.fields(kind):
            if field.name in raw:
                values[field.name] = convert(raw[field.name], field.type)
            elif field.required:
                raise msgspec.ValidationError(f"Object missing required field `{field.name}`")
        return kind(**values)
    return None
