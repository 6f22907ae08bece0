"""Finds what a new spec would break for a client that was built on the released one.

The new spec must accept every request that the released one did, and may give only responses that
the released one allowed. A keyword that is not understood here must stay as it was.

Usage: compatibility.py RELEASED NEW
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from document import Json, Spec

ROLES = ["none", "visitor", "any", "reader", "member", "scorer", "owner", "admin"]
LOWER_LIMITS = {"minimum", "minLength", "minItems"}
UPPER_LIMITS = {"maximum", "maxLength", "maxItems"}
ANNOTATIONS = {"description", "title", "examples", "deprecated", "default"}
STRUCTURE = {"type", "const", "not", "properties", "required", "additionalProperties", "items"}

Breaks = list[str]


def choices(spec: Spec, schema: Json) -> list[Json]:
    """The schema as a list of alternatives, each with one type and at most one value."""
    schema = spec.resolve(schema)
    for keyword in ("oneOf", "anyOf"):
        if keyword in schema:
            beside = {k: v for k, v in schema.items() if k not in (keyword, "discriminator")}
            return [beside | each for inner in schema[keyword] for each in choices(spec, inner)]
    if isinstance(schema.get("type"), list):
        return [each for kind in schema["type"] for each in choices(spec, schema | {"type": kind})]
    if schema.get("type") == "null":
        return [{"type": "null"}]
    if "enum" in schema:
        beside = {k: v for k, v in schema.items() if k != "enum"}
        return [beside | {"const": value} for value in schema["enum"]]
    return [schema]


class Containment:
    """Whether each value of a schema in the `narrow` spec is allowed by one in the `wide` spec."""

    def __init__(self, released: Spec, new: Spec, *, is_request: bool) -> None:
        self.narrow, self.wide = (released, new) if is_request else (new, released)
        self.is_request = is_request
        self.outside = "is no longer accepted" if is_request else "is new to released clients"
        self.compared: dict[tuple[str, str], Breaks] = {}

    def between(self, released: Json, new: Json) -> Breaks:
        return self.breaks(released, new) if self.is_request else self.breaks(new, released)

    def breaks(self, narrow: Json, wide: Json) -> Breaks:
        key = (json.dumps(narrow), json.dumps(wide))
        if key not in self.compared:
            self.compared[key] = []  # A schema that holds itself fits, unless another part breaks.
            wider = choices(self.wide, wide)
            found = (self.of_choice(each, wider) for each in choices(self.narrow, narrow))
            self.compared[key] = [line for lines in found for line in lines]
        return self.compared[key]

    def of_choice(self, narrow: Json, wider: list[Json]) -> Breaks:
        rivals = [wide for wide in wider if self.is_same_kind(narrow, wide)]
        if not rivals:
            tags = " ".join(
                str(tag["const"]) for tag in self.tags(narrow).values() if "const" in tag
            )
            what = narrow.get("const", f"{narrow.get('type', 'any value')} {tags}".strip())
            return [f": {what} {self.outside}"]
        return min((list(self.of_keywords(narrow, wide)) for wide in rivals), key=len)

    def tags(self, narrow: Json) -> dict[str, Json]:
        """The fields that tell the variants of a union apart."""
        fields = {k: choices(self.narrow, v) for k, v in narrow.get("properties", {}).items()}
        only = {name: each[0] for name, each in fields.items() if len(each) == 1}
        return {name: field for name, field in only.items() if "const" in field or "not" in field}

    def is_same_kind(self, narrow: Json, wide: Json) -> bool:
        kinds = (narrow.get("type"), wide.get("type"))
        if kinds[1] is not None and kinds[0] != kinds[1] and kinds != ("integer", "number"):
            return False
        if "const" in wide and narrow.get("const") != wide["const"]:
            return False
        barred = wide.get("not", {}).get("enum", [])
        if "const" in narrow:
            return narrow["const"] not in barred
        if any(value not in narrow.get("not", {}).get("enum", []) for value in barred):
            return False
        fields = wide.get("properties", {})
        tags = self.tags(narrow).items()
        return not any(name in fields and self.breaks(tag, fields[name]) for name, tag in tags)

    def of_keywords(self, narrow: Json, wide: Json) -> Iterator[str]:
        for keyword in sorted(wide.keys() - STRUCTURE - ANNOTATIONS):
            if not is_within(keyword, narrow.get(keyword), wide[keyword]):
                pair = (narrow.get(keyword), wide[keyword])
                was, now = pair if self.is_request else pair[::-1]
                yield f": {keyword} was {was} and is {now}"
        if "items" in wide:
            yield from below("[]", self.breaks(narrow.get("items", {}), wide["items"]))
        yield from self.of_fields(narrow, wide)

    def of_fields(self, narrow: Json, wide: Json) -> Iterator[str]:
        mine, theirs = narrow.get("properties", {}), wide.get("properties", {})
        released, new = (mine, theirs) if self.is_request else (theirs, mine)
        for name in released:
            if name not in new:
                yield f".{name}: is gone"
            else:
                yield from below(f".{name}", self.breaks(mine[name], theirs[name]))
        for name in wide.get("required", []):
            if name in new and name not in narrow.get("required", []):
                yield f".{name}: is {'now' if self.is_request else 'no longer'} required"

        others, allowed = (each.get("additionalProperties", {}) for each in (narrow, wide))
        if others is not False and allowed is False:
            yield f": any further field {self.outside}"
        elif isinstance(others, dict) and isinstance(allowed, dict) and allowed:
            yield from below(".*", self.breaks(others, allowed))


def is_within(keyword: str, narrow: Any, wide: Any) -> bool:
    if keyword in LOWER_LIMITS:
        return narrow is not None and narrow >= wide
    if keyword in UPPER_LIMITS:
        return narrow is not None and narrow <= wide
    return keyword.startswith("x-") or narrow == wide or (narrow, wide) == ("int32", "int64")


def below(place: str, breaks: Iterator[str] | Breaks) -> Breaks:
    return [place + line for line in breaks]


class Comparison:
    def __init__(self, released: Spec, new: Spec) -> None:
        self.released, self.new = released, new
        self.requests = Containment(released, new, is_request=True)
        self.responses = Containment(released, new, is_request=False)

    def breaks(self) -> Iterator[str]:
        operations = self.new.operations()
        for label, was in self.released.operations().items():
            if label in operations:
                yield from below(label, self.of_operation(was, operations[label]))
            else:
                yield f"{label}: is gone"
        # Generators name their types after the schemas, and their constants after the values.
        for name in sorted(self.released.schemas.keys() - self.new.schemas.keys()):
            if self.released.schemas[name].get("properties") != {}:  # Else it held nothing.
                yield f"schema {name}: is gone"
        for name in sorted(self.released.schemas.keys() & self.new.schemas.keys()):
            kept = self.new.schemas[name].get("enum", [])
            lost = (it for it in self.released.schemas[name].get("enum", []) if it not in kept)
            yield from (f"schema {name}: {value} is gone" for value in lost)

    def of_operation(self, was: Json, now: Json) -> Iterator[str]:
        for field in ("operationId", "tags"):
            if was[field] != now[field]:
                yield f": {field} was {was[field]} and is {now[field]}"
        if ROLES.index(now["x-role"]) > ROLES.index(was["x-role"]):
            yield f": needs the role {now['x-role']}, and needed {was['x-role']}"
        yield from self.of_parameters(was, now)
        yield from below(" request", self.of_body(was.get("requestBody"), now.get("requestBody")))
        for status in sorted(was["responses"].keys() | now["responses"].keys()):
            released, new = was["responses"].get(status), now["responses"].get(status)
            if new is None:
                yield f" {status}: is gone"
            elif released is not None:
                yield from below(f" {status}", self.of_response(released, new))
            elif status.startswith("2"):
                yield f" {status}: {self.responses.outside}"

    def of_parameters(self, was: Json, now: Json) -> Iterator[str]:
        released, new = self.released.parameters(was), self.new.parameters(now)
        for name, parameter in released.items():
            if name not in new:
                yield f" {name}: is gone"
            else:
                found = self.requests.between(parameter["schema"], new[name]["schema"])
                yield from below(f" {name}", found)
        for name, parameter in new.items():
            if parameter.get("required") and not released.get(name, {}).get("required"):
                yield f" {name}: is now required"

    def of_body(self, was: Json | None, now: Json | None) -> Iterator[str]:
        if (now or {}).get("required") and not (was or {}).get("required"):
            yield ": is now required"
        yield from of_content(self.requests, was or {}, now or {})

    def of_response(self, was: Json, now: Json) -> Iterator[str]:
        was, now = self.released.resolve(was), self.new.resolve(now)
        for name, header in was.get("headers", {}).items():
            if name not in now.get("headers", {}):
                yield f" header {name}: is gone"
                continue
            released, new = self.released.resolve(header), self.new.resolve(now["headers"][name])
            if released.get("required") and not new.get("required"):
                yield f" header {name}: is no longer required"
            found = self.responses.between(released["schema"], new["schema"])
            yield from below(f" header {name}", found)
        for code in was.get("x-codes", []):
            if code not in now.get("x-codes", []):
                yield f" code {code}: is gone"
        yield from of_content(self.responses, was, now)


def of_content(containment: Containment, was: Json, now: Json) -> Iterator[str]:
    for media_type, released in was.get("content", {}).items():
        new = now.get("content", {}).get(media_type)
        if new is None:
            yield f" {media_type}: is gone"
        else:
            found = containment.between(released.get("schema", {}), new.get("schema", {}))
            yield from below(" body", found)


def find_breaks(released: Spec, new: Spec) -> Breaks:
    return list(dict.fromkeys(Comparison(released, new).breaks()))


if __name__ == "__main__":
    released_path, new_path = map(Path, sys.argv[1:])
    if found_breaks := find_breaks(Spec.read(released_path), Spec.read(new_path)):
        sys.exit("\n".join([f"{new_path} breaks clients of {released_path}:", *found_breaks]))
    print(f"{new_path} keeps every promise of {released_path}")
