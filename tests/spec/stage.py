"""Sets the scene for generated requests, which could never guess a slug, an id or a version."""

import itertools
import os
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

import httpx

from document import Json, Spec, examples

# Several runs may share a server.
CLUB = f"stage-{os.getpid()}"
RECEIVER = os.environ["DUELBOOK_RECEIVER"]
# The collection whose ids a parameter or a field takes.
ID_FIELDS = {
    "into": "players",
    "player": "players",
    "second_player": "players",
    "ruleset": "rulesets",
    "season": "seasons",
}
MOST_SEATS = 8
MOST_WEBHOOKS = 10
HOUSES = ["gryffindor", "hufflepuff", "ravenclaw", "slytherin"]
# For each game, the number of seats and a play. Only the duel's log has a move to take back.
PLAYS: dict[str, tuple[int, Json]] = {
    "dark_arts": (2, {"moves": [{"type": "turn", "seat": 0, "attack": 1}]}),
    "magistrar": (2, {}),
    "stupefy": (4, {"setup": {"houses": HOUSES}}),
    "other": (2, {"title": "Azul", "placings": [{"seats": [n], "rank": n + 1} for n in (0, 1)]}),
}

ENTRANTS = 4


def is_uuid(value: object) -> bool:
    try:
        return isinstance(value, str) and str(UUID(value)) == value.lower()
    except ValueError:
        return False


class Stage:
    """A club with players, in which anything else is made when a request needs it."""

    def __init__(self, url: str, admin_token: str) -> None:
        headers = {"Authorization": f"Bearer {admin_token}"}
        self.clubs = httpx.Client(base_url=f"{url}/v1/clubs", headers=headers, timeout=120)
        self.clubs.post(f"{url}/v1/clubs", json={"slug": CLUB, "name": "Stage"}).raise_for_status()
        self.spec, self.numbers = Spec.read(), itertools.count()
        self.players = [self.make("players") for _ in range(MOST_SEATS)]
        self.lasting = {"players": self.players[0]}
        self.lasting["matches"] = self.make("matches", "other")

    def post(self, collection: str, body: Json) -> str:
        created = self.clubs.post(f"/{CLUB}/{collection}", json=body).raise_for_status()
        return str(created.json()["id"])

    def make(self, collection: str, game: object = None) -> str:
        """The id of a new thing, for a request that may change or remove it."""
        if collection == "matches":
            game = game if isinstance(game, str) and game in PLAYS else "dark_arts"
            seats, play = PLAYS[game]
            body = {"played_on": "2026-03-14", "players": self.players[:seats]}
            return self.post(collection, body | {"play": play | {"game": game}})
        if collection == "tournaments":
            cup = {"name": "Cup", "game": "magistrar", "format": "knockout"}
            return self.post(collection, cup | {"entrants": self.players[:ENTRANTS]})
        if collection == "kept-seatings":
            return self.post(collection, {"players": self.players[:ENTRANTS]})
        if collection == "webhooks":
            self.make_room_for_webhook()
            return self.post(collection, {"url": RECEIVER})
        if collection == "imports":
            row = f"2026-02-07,Azul,Ann,{next(self.numbers)},Bo,0\n"
            file = "date,game,player1,score1,player2,score2\n" + row
            imported = self.clubs.post(f"/{CLUB}/imports?repeats=add", content=file)
            return str(imported.raise_for_status().json()["id"])
        creation = self.spec.root["paths"][f"/v1/clubs/{{club}}/{collection}"]["post"]
        body = next(iter(examples(creation["requestBody"]).values()))
        return self.post(collection, body | {"name": f"Number {next(self.numbers)}"})

    def make_room_for_webhook(self) -> None:
        """Only the oldest goes: Schemathesis expects to find again what it has just made."""
        webhooks = self.clubs.get(f"/{CLUB}/webhooks").raise_for_status().json()["items"]
        if len(webhooks) == MOST_WEBHOOKS:
            passing = (it for it in webhooks if it["id"] != self.lasting.get("webhooks"))
            oldest = min(passing, key=lambda it: datetime.fromisoformat(it["created_at"]))
            self.clubs.delete(f"/{CLUB}/webhooks/{oldest['id']}").raise_for_status()

    def find(self, collection: str) -> str:
        """The id of a thing that stays."""
        if collection not in self.lasting:
            self.lasting[collection] = self.make(collection)
        return self.lasting[collection]

    def replace(self, changed: object) -> None:
        """Schemathesis learns ids from responses, so it may merge or delete what was to stay."""
        self.players = [self.make("players") if it == changed else it for it in self.players]
        self.lasting = {name: it for name, it in self.lasting.items() if it != changed}

    def token_of_first_seat(self) -> str:
        """Only a person at the table can dispute a match, and the admin token is nobody's."""
        member = {"name": "Phone", "role": "member", "player": self.players[0]}
        made = self.clubs.post(f"/{CLUB}/tokens", json=member).raise_for_status()
        return str(made.json()["token"])

    def club_to_erase(self) -> str:
        slug = f"{CLUB}-{next(self.numbers)}"
        founding = str(self.clubs.base_url).rstrip("/")
        self.clubs.post(founding, json={"slug": slug, "name": "Passing"}).raise_for_status()
        return slug

    def tables(self, cup: str, number: int) -> list[Json]:
        """Those of a tournament's round, which is paired first if it has to be."""
        rounds = f"/{CLUB}/tournaments/{cup}/rounds"
        found = self.clubs.get(f"{rounds}/{number}")
        paired = found if found.is_success else self.clubs.post(rounds, json={"publish": True})
        return list(paired.raise_for_status().json()["tables"])

    def play(self, table: Json) -> tuple[str, list[str]]:
        """The id and the players of a match that the table's first seat wins."""
        players = [player["id"] for player in table["players"]]
        game = {"played_on": "2026-03-14", "players": players, "table": table["id"]}
        play = {"game": "magistrar", "placings": PLAYS["other"][1]["placings"]}
        return self.post("matches", game | {"play": play}), players

    def conflict(self, cup: str) -> str:
        """The id of a final that was played by someone who turns out to have lost before it."""
        (semi_final, players), _ = [self.play(table) for table in self.tables(cup, 1)]
        [final] = self.tables(cup, 2)
        self.play(final)
        swapped = {"players": players[::-1]}
        self.clubs.patch(f"/{CLUB}/matches/{semi_final}", json=swapped).raise_for_status()
        return str(final["id"])

    def direct_in_tournament(self, path: str, in_path: Json) -> None:
        """Plays the request's tournament as far as its path needs."""
        cup = in_path["id"]
        if "/adjustments" in path:
            swiss = {"name": "Open", "game": "magistrar", "format": "swiss"}
            in_path["id"] = self.post("tournaments", swiss | {"entrants": self.players[:ENTRANTS]})
        if path.endswith("/close"):
            for number in (1, 2):
                for table in self.tables(cup, number):
                    self.play(table)
        if isinstance(in_path.get("player"), str):
            in_path["player"] = self.players[0]
        if type(in_path.get("number")) is int and 0 < in_path["number"] < 2**31:
            in_path["number"] = self.tables(cup, 1)[0]["round"]
        if is_uuid(in_path.get("table")):
            is_ruling = path.endswith("/let-stand")
            in_path["table"] = self.conflict(cup) if is_ruling else self.tables(cup, 1)[0]["id"]

    def direct(self, method: str, path: str, in_path: Json, query: Json, body: Any) -> None:
        """Points a request at real things. A value that breaks its schema is left as it is."""
        in_path["club"] = CLUB
        confirm = query.get("confirm")
        if isinstance(confirm, str) and len(confirm) <= 64 and "\0" not in confirm:
            in_path["club"] = query["confirm"] = self.club_to_erase()
        fields = body if isinstance(body, dict) else {}
        if is_uuid(in_path.get("id")):
            collection, play = path.split("/")[4], fields.get("play")
            game = (play if isinstance(play, dict) else fields).get("game")
            if path.endswith(("/confirm", "/dispute")):
                game = "other"
            # These paths have their tournament played, also for a GET that only checks the 405.
            stays = method == "GET" and not path.endswith(("/close", "/let-stand"))
            in_path["id"] = self.find(collection) if stays else self.make(collection, game)
            if collection == "tournaments":
                self.direct_in_tournament(path, in_path)
            if is_uuid(in_path.get("adjustment")):
                penalty = {"player": self.players[0], "points": -1, "reason": "Late"}
                adjustments = f"{collection}/{in_path['id']}/adjustments"
                in_path["adjustment"] = self.post(adjustments, penalty)
        for holder in (query, fields):
            for name in ID_FIELDS.keys() & holder.keys():
                if is_uuid(holder[name]):
                    holder[name] = self.find(ID_FIELDS[name])
        if "/titles/" in path and is_uuid(fields.get("into")):
            fields["into"] = self.find("titles")
        if path.endswith(("/adjustments", "/entrants")) and isinstance(
            player := fields.get("player"), str
        ):
            fields["player"] = self.players[0] if 0 < len(player) <= 200 else player
        if isinstance(url := fields.get("url"), str) and 0 < len(url) <= 2000:
            self.make_room_for_webhook()
            # The server refuses every other host, so half of the generated URLs can stay.
            fields["url"] = RECEIVER if len(url) % 2 == 0 else url
        if path.endswith("/forecast") and isinstance(sides := fields.get("sides"), list):
            names = iter(self.players)
            for side in (side for side in sides if isinstance(side, list)):
                side[:] = [next(names, it) if isinstance(it, str) else it for it in side]
        if type(fields.get("version")) is int and abs(fields["version"]) < 2**31:
            fields["version"] = 1
        if path.endswith("/revert") and is_uuid(in_path.get("id")) and fields.get("version") == 1:
            self.clubs.delete(f"/{CLUB}/matches/{in_path['id']}").raise_for_status()
            fields["version"] = 2
            if type(fields.get("to_version")) is int and 0 < fields["to_version"] < 2**31:
                fields["to_version"] = 1
        title = fields.get("title")
        if path.endswith("/pads") and isinstance(title, str) and 0 < len(title) <= 200:
            fields["title"] = f"Number {next(self.numbers)}"
            self.post("titles", {"name": fields["title"]})
        if type(query.get("version")) is int and 0 < query["version"] < 2**31:
            query["version"] = 1
        if is_uuid(fields.get("id")):
            fields["id"] = str(uuid4())
        if isinstance(seats := fields.get("players", fields.get("entrants")), list):
            for seat, player in enumerate(self.players[: len(seats)]):
                seats[seat] = player if isinstance(seats[seat], str) else seats[seat]
