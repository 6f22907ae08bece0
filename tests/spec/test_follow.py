"""examples/follow.ts, on Node's `EventSource`, behind a proxy that loses its server for a while."""

import json
import queue
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

import httpx
import pytest

from conftest import ADMIN_TOKEN
from programs import check_quotes
from proxy import Proxy

PATIENCE = 120
PRINT_EVENTS = """
import { follow } from "./follow.js";
const [club, after] = process.argv.slice(1);
follow(club, (name, data) => console.log(JSON.stringify([name, data.id ?? null])), after);
"""


@pytest.fixture
def proxy(server_url: str) -> Iterator[Proxy]:
    with Proxy(server_url) as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield listening
        listening.shutdown()


@pytest.fixture
def admin(server_url: str) -> Iterator[httpx.Client]:
    headers = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
    with httpx.Client(base_url=server_url, headers=headers, timeout=PATIENCE) as client:
        yield client


def new_club(admin: httpx.Client) -> str:
    slug = f"club-{uuid4().hex}"
    admin.post("/v1/clubs", json={"slug": slug, "name": "Owls", "public": True}).raise_for_status()
    return f"/v1/clubs/{slug}"


def add_player(admin: httpx.Client, club: str, name: str) -> list[str]:
    """Gives the event that this causes."""
    player = admin.post(f"{club}/players", json={"name": name}).raise_for_status()
    return ["change", player.json()["id"]]


@contextmanager
def following(work: Path, club_url: str, after: str = "") -> Iterator[Callable[[], Any]]:
    """Gives a function that waits for the name of the next event, and the id in its data."""
    node = ["node", "--experimental-eventsource", "--no-warnings", "--input-type=module"]
    command = [*node, "--eval", PRINT_EVENTS, "--", club_url, after]
    events: queue.Queue[str] = queue.Queue()
    with subprocess.Popen(command, cwd=work, stdout=subprocess.PIPE, text=True) as program:

        def read() -> None:
            for line in program.stdout or []:
                events.put(line)
            events.put('"the program has ended"')

        reader = threading.Thread(target=read)
        reader.start()
        try:
            yield lambda: json.loads(events.get(timeout=PATIENCE))
        finally:
            program.terminate()
            reader.join()


def test_no_event_is_lost_or_repeated_over_a_502(
    admin: httpx.Client, proxy: Proxy, work: Path
) -> None:
    club = new_club(admin)
    with following(work, proxy.url + club) as next_event:
        assert next_event() == ["ready", None]
        before = add_player(admin, club, "Ann")
        assert next_event() == before

        proxy.is_down = True
        missed = [add_player(admin, club, name) for name in ("Bo", "Cy")]
        while proxy.refused_methods.get(timeout=PATIENCE) != b"GET":
            pass
        proxy.is_down = False

        assert [next_event() for _ in range(3)] == [["ready", None], *missed]
        later = add_player(admin, club, "Dee")
        assert next_event() == later


def test_the_stream_starts_afresh_when_its_cursor_is_gone(
    admin: httpx.Client, server_url: str, work: Path
) -> None:
    """A cursor from further on in another feed is what a restored backup leaves an app with."""
    club, other = new_club(admin), new_club(admin)
    add_player(admin, other, "Ann")
    gone = admin.get(f"{other}/changes").json()["next"]
    assert admin.get(f"{club}/changes", params={"after": gone}).status_code == 410

    with following(work, server_url + club, gone) as next_event:
        assert next_event() == ["ready", None]
        added = add_player(admin, club, "Bo")
        assert next_event() == added


def test_the_guide_quotes_the_example_word_for_word() -> None:
    check_quotes("ts", "follow.ts", "apps.md")
