"""What the example programs must do, in any language."""

import json
import os
import re
import subprocess
from pathlib import Path
from uuid import uuid4

import httpx

from conftest import ADMIN_TOKEN
from receiver import Receiver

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

# A first loss and a first win give mu 22.365 and 27.635, each with the variance 65.052. Then
# c = sqrt(2 * 65.052 + 34.722) = 12.839, Ann's chance is 1 / (1 + exp(5.270 / c)) = 0.399, and her
# second loss moves each mu by 65.052 / c * 0.399 = 2.021.
SECRETARY = """\
The test is delivered
In Golf the lowest score wins
Spring 2026 breaks ties by buchholz
Imported 1 match and 2 players
Ann's chance is 0.40
Ann goes from 22.4 to 20.3
Bo goes from 27.6 to 29.7
Bo wins the Spring Cup
Bo wins Spring 2026
A result was imported
A result was entered
"""


def run_in_new_club(command: list[str], server_url: str, role: str, **settings: str) -> str:
    """What the program prints, with a token of this role."""
    slug, headers = f"club-{uuid4().hex}", {"Authorization": f"Bearer {ADMIN_TOKEN}"}
    with httpx.Client(base_url=f"{server_url}/v1", headers=headers, timeout=120) as admin:
        admin.post("/clubs", json={"slug": slug, "name": "Owls"}).raise_for_status()
        token = admin.post(f"/clubs/{slug}/tokens", json={"name": "App", "role": role}).json()
    club = {"DUELBOOK_URL": server_url, "DUELBOOK_CLUB": slug, "DUELBOOK_TOKEN": token["token"]}
    return subprocess.check_output(command, env=os.environ | club | settings, text=True)


def check_secretary(command: list[str], server_url: str, receiver: Receiver) -> None:
    path = f"/{uuid4()}"
    posted, url = receiver.bodies[path], f"http://{receiver.host}{path}"
    assert run_in_new_club(command, server_url, "owner", DUELBOOK_RECEIVER=url) == SECRETARY
    types = [json.loads(posted.get(timeout=120))["type"] for _ in range(2)]
    assert types == ["webhook.test", "tournament.finished"]


def check_quotes(fence: str, name: str, doc: str = "clients.md") -> None:
    """Each passage that the docs give in this language stands in the program word for word."""
    program = (ROOT / "examples" / name).read_text(encoding="utf-8")
    page = (ROOT / "docs" / doc).read_text(encoding="utf-8")
    quotes = re.findall(f"```{fence}\n(.*?)```", page, re.DOTALL)
    assert quotes
    for passage in (passage for quote in quotes for passage in quote.split("\n\n")):
        assert passage.strip() in program
