"""Changes the real spec in each way that breaks a client, and in each way that does not."""

import copy
from collections.abc import Callable
from typing import Any

import pytest

from compatibility import find_breaks
from document import Json, Spec

RELEASED = Spec.read()
Change = Callable[[Spec], object]


def part(spec: Spec, path: str) -> Any:
    """`Club/required` is in a schema, and `get_club/responses` in an operation."""
    first, *steps = path.split("/")
    found: Any = spec.schemas[first] if first[0].isupper() else spec.operation(first)
    for step in steps:
        if isinstance(found, list):
            found = next(each for each in found if each["name"] == step)
        else:
            found = found[step]
    return found


def put(path: str, key: str, value: object) -> Change:
    return lambda spec: part(spec, path).update({key: value})


def drop(path: str, key: str) -> Change:
    return lambda spec: part(spec, path).pop(key)


def append(path: str, value: object) -> Change:
    return lambda spec: part(spec, path).append(value)


def remove(path: str, value: object) -> Change:
    return lambda spec: part(spec, path).remove(value)


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def query(name: str, *, required: bool) -> Json:
    return {"name": name, "in": "query", "required": required, "schema": {"type": "string"}}


def add_game(union: str, *, lacking: str = "") -> Change:
    def change(spec: Spec) -> None:
        variant = copy.deepcopy(spec.schemas[f"Magistrar{union}"])
        variant["properties"]["game"]["enum"] = ["gobstones"]
        variant["properties"].pop(lacking, None)
        spec.schemas[f"Gobstones{union}"] = variant
        spec.schemas[union]["oneOf"].append(reference(f"Gobstones{union}"))
        if unknown := spec.schemas.get(f"Unknown{union}"):
            unknown["properties"]["game"]["not"]["enum"].append("gobstones")

    return change


def forget_game(spec: Spec) -> None:
    spec.schemas["Match"]["oneOf"].remove(reference("MagistrarMatch"))
    spec.schemas["UnknownMatch"]["properties"]["game"]["not"]["enum"].remove("magistrar")


def rename_schema(spec: Spec) -> None:
    spec.schemas["Vitals"] = spec.schemas.pop("Health")
    part(spec, "get_health/responses/200/content")["application/json"]["schema"] = reference(
        "Vitals"
    )


LIMIT = "list_players/parameters/limit"
BREAKS: list[tuple[Change, str]] = [
    (lambda spec: spec.root["paths"].pop("/v1/me"), "GET /v1/me: is gone"),
    (put("get_me", "operationId", "who"), "operationId was get_me and is who"),
    (put("get_me", "tags", ["server"]), "GET /v1/me: tags was"),
    (put("create_match", "x-role", "owner"), "needs the role owner"),
    (put("list_players", "x-role", "reader"), "needs the role reader"),
    (rename_schema, "schema Health: is gone"),
    (put(LIMIT, "name", "size"), "query limit: is gone"),
    (put(LIMIT, "required", True), "query limit: is now required"),
    (put(f"{LIMIT}/schema", "maximum", 100), "query limit: maximum was 500 and is 100"),
    (put(f"{LIMIT}/schema", "minimum", 2), "query limit: minimum was 1 and is 2"),
    (append("get_me/parameters", query("why", required=True)), "query why: is now required"),
    (put("restore_match", "requestBody", {"required": True}), "request: is now required"),
    (drop("create_player/requestBody/content", "application/json"), "json: is gone"),
    (drop("NewMatch/properties", "notes"), "request body.notes: is gone"),
    (append("NewMatch/required", "notes"), "request body.notes: is now required"),
    (put("NewMatch/properties/notes", "type", "string"), "notes: null is no longer accepted"),
    (put("NewMatch/properties/notes", "maxLength", 9), "maxLength was 10000 and is 9"),
    (put("NewMatch/properties/notes", "pattern", "^a"), "pattern was None and is ^a"),
    (put("NewMatch/properties/players", "uniqueItems", True), "uniqueItems was None"),
    (put("Placing/properties/score", "type", ["integer", "null"]), "number is no longer accepted"),
    (remove("StupefySpell/enum", "protego"), "spells[].spell: protego is no longer accepted"),
    (
        remove("MagistrarMove/oneOf", reference("MagistrarMoveAdjust")),
        "play.moves[]: object adjust is no longer accepted",
    ),
    (drop("create_player/responses", "201"), "players 201: is gone"),
    (put("get_me/responses", "202", {}), "202: is new to released clients"),
    (drop("get_match/responses", "304"), "304: is gone"),
    (drop("get_match/responses/200/headers", "ETag"), "200 header ETag: is gone"),
    (remove("add_moves/responses/422/x-codes", "illegal_move"), "code illegal_move: is gone"),
    (remove("StupefyViolation/enum", "out_of_turn"), "StupefyViolation: out_of_turn is gone"),
    (drop("Problem/properties", "pointer"), "body.pointer: is gone"),
    (drop("Side/properties", "rank"), "outcome.sides[].rank: is gone"),
    (remove("Club/required", "name"), "200 body.name: is no longer required"),
    (put("Club/properties/name", "type", ["string", "null"]), "name: null is new to released"),
    (put("Side/properties/rank", "type", "number"), "rank: number is new to released"),
    (put("Club/properties/id", "format", "uri"), "id: format was uuid and is uri"),
    (append("Status/enum", "paused"), "status: paused is new to released clients"),
    (add_game("Match", lacking="outcome"), "items[].outcome: is gone"),
    (forget_game, "items[]: object is new to released clients"),
]

ADDITIONS: dict[str, Change] = {
    "nothing": lambda _: None,
    "a route": lambda spec: spec.root["paths"].update({"/v2/me": spec.root["paths"]["/v1/me"]}),
    "a lower role": put("create_token", "x-role", "scorer"),
    "an optional parameter": append("get_me/parameters", query("why", required=False)),
    "a higher limit": put(f"{LIMIT}/schema", "maximum", 1000),
    "an optional field to send": put("NewMatch/properties", "referee", {"type": "string"}),
    "a field that may be left out": remove("NewMatch/required", "played_on"),
    "a field in a response": put("Club/properties", "motto", {"type": "string"}),
    "a field that is always there": append("Warning/required", "match_id"),
    "a game to send": add_game("Play"),
    "a game in responses": add_game("Match"),
    "an error code": append("ErrorCode/enum", "table_full"),
    "a failure": put("get_me/responses", "409", {}),
    "a violation": append("StupefyViolation/enum", "wand_snapped"),
    "a role": append("Role/enum", "treasurer"),
    "other wording": put("Club/properties/name", "description", "What it is called."),
}


def breaks_of(change: Change) -> list[str]:
    new = Spec.read()
    change(new)
    return find_breaks(RELEASED, new)


@pytest.mark.parametrize(("change", "report"), BREAKS, ids=[report for _, report in BREAKS])
def test_a_break_is_named(change: Change, report: str) -> None:
    found = breaks_of(change)
    assert any(report in line for line in found), found


@pytest.mark.parametrize("addition", ADDITIONS)
def test_an_addition_passes(addition: str) -> None:
    assert breaks_of(ADDITIONS[addition]) == []
