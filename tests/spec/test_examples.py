"""The TypeScript and Python programs run against the real server, and the docs quote them truly."""

import sys
from pathlib import Path

import pytest

from programs import CLUB_NIGHT, ROOT, check_quotes, check_secretary, run_in_new_club
from receiver import Receiver
from story import check_story

LANGUAGES = pytest.mark.parametrize("language", ["python", "typescript"])


def command(language: str, name: str, work: Path) -> list[str]:
    if language == "python":
        return [sys.executable, str(ROOT / "examples" / f"{name.replace('-', '_')}.py")]
    return ["node", str(work / f"{name}.js")]


@LANGUAGES
def test_a_program_records_a_club_night(language: str, server_url: str, work: Path) -> None:
    program = command(language, "club-night", work)
    assert run_in_new_club(program, server_url, "scorer") == CLUB_NIGHT


@LANGUAGES
def test_a_program_does_a_secretarys_work(
    language: str, server_url: str, work: Path, receiver: Receiver
) -> None:
    check_secretary(command(language, "secretary", work), server_url, receiver)


@LANGUAGES
def test_a_client_calls_every_operation(
    language: str, server_url: str, work: Path, receiver: Receiver
) -> None:
    relays = {
        "python": [sys.executable, str(ROOT / "tests" / "spec" / "python_relay.py")],
        "typescript": ["node", str(work / "relay.js")],
    }
    check_story(relays[language], server_url, receiver)


@pytest.mark.parametrize(
    ("fence", "name"),
    [
        ("python", "club_night.py"),
        ("ts", "club-night.ts"),
        ("java", "java/ClubNight.java"),
        ("go", "go/club-night/main.go"),
    ],
)
def test_the_docs_quote_a_program_word_for_word(fence: str, name: str) -> None:
    check_quotes(fence, name)
