"""The Java and Go programs run against the real server, and their clients lose nothing of any
example in the spec. `scripts/test-clients` builds them and names this file to pytest.
"""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from document import Spec, examples
from programs import CLUB_NIGHT, check_secretary, run_in_new_club
from receiver import Receiver
from story import check_story

LANGUAGES = pytest.mark.parametrize("language", ["java", "go"])


def command(language: str, name: str, work: Path) -> list[str]:
    if language == "java":
        main = name.title().replace("-", "")
        return ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", main]
    return [str(work / "go" / "bin" / name)]


@LANGUAGES
def test_a_program_records_a_club_night(language: str, server_url: str, work: Path) -> None:
    printed = run_in_new_club(command(language, "club-night", work), server_url, "scorer")
    assert printed == CLUB_NIGHT + "The feed has 3 new results\n"


@LANGUAGES
def test_a_program_does_a_secretarys_work(
    language: str, server_url: str, work: Path, receiver: Receiver
) -> None:
    check_secretary(command(language, "secretary", work), server_url, receiver)


@LANGUAGES
def test_a_client_calls_every_operation(
    language: str, server_url: str, work: Path, receiver: Receiver
) -> None:
    check_story(command(language, "relay", work), server_url, receiver)


def answers() -> Iterator[tuple[str, Any]]:
    """Each example of a response, with the name of its schema."""
    for operation in Spec.read().operations().values():
        for response in operation["responses"].values():
            schemas = [
                it["schema"] for name, it in response.get("content", {}).items() if "json" in name
            ]
            for value in examples(response).values():
                yield schemas[0]["$ref"].rsplit("/", 1)[1], value


def meaning(value: Any) -> Any:
    """Less what a client may write in its own way: a null field, and a time's zero seconds."""
    if isinstance(value, dict):
        return {name: meaning(field) for name, field in value.items() if field is not None}
    if isinstance(value, list):
        return [meaning(item) for item in value]
    return re.sub(r"(T\d\d:\d\d):00Z$", r"\1Z", value) if isinstance(value, str) else value


def echoed(language: str, work: Path, sent: list[tuple[str, Any]]) -> list[Any]:
    """Each value, after the client has read it as its schema and written it again."""
    lines = "".join(f"{schema} {json.dumps(value)}\n" for schema, value in sent)
    printed = subprocess.check_output(
        command(language, "echo", work), input=lines, encoding="utf-8"
    )
    return [json.loads(line) for line in printed.splitlines()]


@LANGUAGES
def test_a_client_reads_every_example_whole(language: str, work: Path) -> None:
    sent = list(answers())
    assert len(sent) > 80
    for (schema, value), back in zip(sent, echoed(language, work, sent), strict=True):
        assert (schema, meaning(back)) == (schema, meaning(value))


@LANGUAGES
def test_a_client_takes_a_later_releases_fields_and_values(language: str, work: Path) -> None:
    me = next(value for schema, value in answers() if schema == "Me")
    [back] = echoed(language, work, [("Me", me | {"role": "treasurer", "since": 2026})])
    assert (back["role"], back["club"]) == ("treasurer", me["club"])
