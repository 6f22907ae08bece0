"""The programs in examples/ run against the real server, and the docs quote them truly."""

import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from conftest import ADMIN_TOKEN

ROOT = Path(__file__).resolve().parents[2]

# Bo has 230 in cards, and 100 as potion master. Cy is above Dee by their one meeting.
CLUB_NIGHT = """\
Move 0 is refused: out_of_turn
Dark Arts in 3 rounds: 3 to 0
Magistrar: 7 to 4
Stupefy!, 100 for the potion master: 330 to 190 to 160 to 40
1. Ann, 6 points
2. Bo, 3 points
3. Cy, 0 points
4. Dee, 0 points
"""


@pytest.mark.parametrize("language", ["python", "typescript"])
def test_a_program_records_a_club_night(language: str, server_url: str, work: Path) -> None:
    headers = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
    with httpx.Client(base_url=f"{server_url}/v1", headers=headers, timeout=120) as admin:
        admin.post("/clubs", json={"slug": language, "name": language}).raise_for_status()
        scorer = admin.post(f"/clubs/{language}/tokens", json={"name": "App", "role": "scorer"})
    environment = os.environ | {
        "DUELBOOK_URL": server_url,
        "DUELBOOK_CLUB": language,
        "DUELBOOK_TOKEN": scorer.json()["token"],
    }
    command = {
        "python": [sys.executable, str(ROOT / "examples" / "club_night.py")],
        "typescript": ["node", str(work / "club-night.js")],
    }[language]
    assert subprocess.check_output(command, env=environment, text=True) == CLUB_NIGHT


@pytest.mark.parametrize(("fence", "name"), [("python", "club_night.py"), ("ts", "club-night.ts")])
def test_the_docs_quote_a_program_word_for_word(fence: str, name: str) -> None:
    program = (ROOT / "examples" / name).read_text(encoding="utf-8")
    page = (ROOT / "docs" / "clients.md").read_text(encoding="utf-8")
    quotes = re.findall(f"```{fence}\n(.*?)```", page, re.DOTALL)
    assert quotes
    for passage in (passage for quote in quotes for passage in quote.split("\n\n")):
        assert passage.strip() in program
