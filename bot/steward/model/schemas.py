"""Turns any tool's JSON Schema into a short one that the Messages API accepts.

One schema that it refuses fails the whole request. The executor still checks arguments against
the original.
"""

import re
from typing import Any
from zlib import crc32

Schema = dict[str, Any]

DEEPEST = 6
"""Levels of a schema. This also ends one that refers to itself."""

_KEPT = {"type", "enum", "const", "required", "description", "format", "minimum", "maximum"}
_COMBINED = ("anyOf", "oneOf", "allOf")
_KEY = re.compile(r"[a-zA-Z0-9_.-]{1,64}")


def for_model(schema: Schema) -> Schema:
    """Return one plain object schema, with only what helps to write arguments."""
    short = _flat(_compact(schema, schema, DEEPEST))
    return {"type": "object"} | {k: short[k] for k in ("properties", "required") if short.get(k)}


def restore_keys(schema: Schema, arguments: dict[str, Any]) -> dict[str, Any]:
    """Return the arguments under the names that `for_model` had to replace."""
    restored: dict[str, Any] = _renamed(arguments, {_safe(key): key for key in _odd_keys(schema)})
    return restored


def is_adapted(schema: Schema) -> bool:
    return any(word in schema for word in _COMBINED) or bool(_odd_keys(schema))


def _compact(schema: Any, root: Schema, depth: int) -> Schema:
    if not depth or not isinstance(schema, dict):
        return {}
    if reference := schema.get("$ref"):
        schema = _referred(root, reference) | schema
    short = {key: value for key, value in schema.items() if key in _KEPT}
    if schema.get("default"):
        short["default"] = schema["default"]
    if fields := schema.get("properties"):
        short["properties"] = {_safe(key): _field(key, s, root, depth) for key, s in fields.items()}
    if isinstance(required := short.pop("required", None), list):
        short["required"] = list(map(_safe, required))
    if "items" in schema:
        short["items"] = _compact(schema["items"], root, depth - 1)
    either = [*schema.get("anyOf", ()), *schema.get("oneOf", ())]
    options = [_compact(each, root, depth - 1) for each in either if each != {"type": "null"}]
    if len(options) > 1:
        short["anyOf"] = options
    parts = [_compact(each, root, depth - 1) for each in schema.get("allOf", ())]
    return _merged([*parts, *options[: len(options) == 1], short])


def _field(key: str, schema: Any, root: Schema, depth: int) -> Schema:
    short = _compact(schema, root, depth - 1)
    if _safe(key) != key:
        short["description"] = f"{key}: {short.get('description', '')}".removesuffix(": ")
    return short


def _referred(root: Schema, reference: str) -> Schema:
    found: Any = root
    for step in reference.split("/")[1:]:
        found = found.get(step) if isinstance(found, dict) else None
    return found if isinstance(found, dict) else {}


def _merged(parts: list[Schema]) -> Schema:
    """Return a schema that asks for what all the parts do."""
    whole = {key: value for part in parts for key, value in part.items()}
    if "properties" in whole:
        whole["properties"] = {k: s for p in parts for k, s in p.get("properties", {}).items()}
    if "required" in whole:
        whole["required"] = list(dict.fromkeys(k for p in parts for k in p.get("required", ())))
    return whole


def _flat(schema: Schema) -> Schema:
    """Offer the fields of all the alternatives, and require only those that each requires."""
    options = [_flat(option) for option in schema.get("anyOf", ())]
    fields: dict[str, list[Schema]] = {}
    for option in options:
        for key, field in option.get("properties", {}).items():
            if field not in fields.setdefault(key, []):
                fields[key].append(field)
    shared = {
        "properties": {key: s[0] if len(s) == 1 else {"anyOf": s} for key, s in fields.items()},
        "required": [k for k in fields if all(k in each.get("required", ()) for each in options)],
    }
    return _merged([shared, schema])


def _safe(key: str) -> str:
    if _KEY.fullmatch(key):
        return key
    plain = re.sub(r"[^a-zA-Z0-9]+", "_", key).strip("_")[:50]
    return f"{plain or 'field'}_{crc32(key.encode()):08x}"


def _odd_keys(schema: Any) -> set[str]:
    if isinstance(schema, list):
        return set().union(*map(_odd_keys, schema))
    if not isinstance(schema, dict):
        return set()
    fields = schema.get("properties")
    own = {key for key in fields if _safe(key) != key} if isinstance(fields, dict) else set()
    return own | _odd_keys(list(schema.values()))


def _renamed(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {names.get(key, key): _renamed(part, names) for key, part in value.items()}
    return [_renamed(part, names) for part in value] if isinstance(value, list) else value
