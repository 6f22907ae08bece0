"""Today's spec allows the answers of a later release, and today's Python client reads them.

A TypeScript client parses nothing, so narrowing.ts covers it.
"""

import copy
import importlib
import re
from typing import Any

import httpx
import jsonschema_rs
import pytest
from duelbook_client import AuthenticatedClient
from duelbook_client import models as m
from duelbook_client.api.matches import list_matches

from document import Json, Spec, examples

SPEC = Spec.read()


def example(operation: str, status: str, name: str) -> Any:
    return copy.deepcopy(examples(SPEC.operation(operation)["responses"][status])[name])


def is_allowed(schema: str, value: Json) -> bool:
    document = {"$ref": f"#/components/schemas/{schema}", "components": SPEC.root["components"]}
    return jsonschema_rs.is_valid(document, value)


def read(schema: str, value: Json) -> Any:
    assert is_allowed(schema, value)
    return getattr(m, schema).from_dict(value)


def test_a_list_may_hold_a_match_of_a_new_game() -> None:
    known = example("create_match", "201", "sheet")
    new = known | {"game": "gobstones", "setup": {"stones": 15}, "rules": {}, "state": [1, 2]}
    page = {"items": [new, known], "next": None}
    assert is_allowed("MatchList", page)

    transport = httpx.MockTransport(lambda _: httpx.Response(200, json=page))
    client = AuthenticatedClient("http://duelbook.test", "", httpx_args={"transport": transport})
    answer = list_matches.sync("owls", client=client)
    assert isinstance(answer, m.MatchList)
    unknown, stupefy = answer.items
    assert isinstance(stupefy, m.StupefyMatch)
    assert isinstance(unknown, m.UnknownMatch)
    assert (unknown.game, unknown["setup"]) == ("gobstones", {"stones": 15})
    assert unknown.outcome is not None
    assert unknown.outcome == stupefy.outcome


def test_a_broken_match_of_a_known_game_does_not_pass_for_a_new_one() -> None:
    broken = example("create_match", "201", "sheet") | {"state": [1, 2]}
    assert not is_allowed("Match", broken)


def test_a_known_game_may_gain_fields_warnings_moves_and_things_to_await() -> None:
    duel = example("create_match", "201", "duel") | {"table_number": 4}
    duel["warnings"] = [{"code": "slow_play", "move_index": 0, "message": "That took an hour."}]
    duel["state"]["awaiting"] = {"type": "referee"}
    duel["state"]["answers"] = [{"label": "Concede", "move": {"type": "concede", "seat": 0}}]
    duel["rules"]["allies_ready"] = "never"
    (match,) = read("MatchList", {"items": [duel], "next": None}).items
    assert isinstance(match, m.DarkArtsMatch)
    assert match.state is not None
    assert isinstance(match.state.awaiting, m.UnknownDarkArtsAwaiting)
    assert match.state.answers[0].move.to_dict() == {"type": "concede", "seat": 0}
    assert (match.warnings[0].code, match.rules.allies_ready) == ("slow_play", "never")


def test_a_code_is_an_enum_where_it_is_known_and_a_string_where_not() -> None:
    refusal = example("add_moves", "422", "out_of_turn")
    assert read("Problem", refusal).code is m.ErrorCode.ILLEGAL_MOVE
    new = read("Problem", refusal | {"code": "table_full", "violation": "wand_snapped"})
    assert (new.code, new.violation) == ("table_full", "wand_snapped")


def test_an_enum_may_gain_a_value() -> None:
    assert read("Me", example("get_me", "200", "owner") | {"role": "treasurer"}).role == "treasurer"
    history = example("list_history", "200", "duel")
    history["items"][0]["action"] = "appealed"
    assert read("HistoryEntryList", history).items[0].action == "appealed"


@pytest.mark.parametrize("operation", SPEC.operations().values(), ids=SPEC.operations().keys())
def test_the_client_reads_each_example_as_what_it_is(operation: Json) -> None:
    """An `Unknown…` class would hide a known variant that the client fails to parse."""
    name = (
        f"duelbook_client.api.{operation['tags'][0].replace('-', '_')}.{operation['operationId']}"
    )
    endpoint = importlib.import_module(name)
    for status, response in operation["responses"].items():
        for value in examples(response).values():
            answer = httpx.Response(int(status), json=value)
            parsed = endpoint._parse_response(client=None, response=answer)
            assert not re.search(r"Unknown\w+\(", repr(parsed))
            assert parsed.to_dict().keys() == value.keys()
