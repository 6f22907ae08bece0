"""Records a club night with the client that openapi-python-client makes of the spec.

Set DUELBOOK_URL, DUELBOOK_CLUB and DUELBOOK_TOKEN, a scorer's. docs/clients.md has the steps.
"""

import os
from collections.abc import Iterator
from datetime import date
from typing import TypeVar
from uuid import uuid4

from duelbook_client import AuthenticatedClient
from duelbook_client import models as m
from duelbook_client.api.matches import add_moves, create_match, list_matches
from duelbook_client.api.players import create_player
from duelbook_client.api.standings import get_standings
from duelbook_client.types import UNSET, Unset

Match = m.StupefyMatch | m.MagistrarMatch | m.DarkArtsMatch | m.OtherMatch | m.UnknownMatch
Play = m.StupefyPlay | m.MagistrarPlay | m.DarkArtsPlay | m.OtherPlay
T = TypeVar("T")

club = os.environ["DUELBOOK_CLUB"]
client = AuthenticatedClient(os.environ["DUELBOOK_URL"], token=os.environ["DUELBOOK_TOKEN"])


def accepted(answer: T | m.Problem | None) -> T:
    if answer is None or isinstance(answer, m.Problem):
        raise SystemExit(answer.detail if answer else "The answer did not come from Duelbook.")
    return answer


def add_player(name: str) -> None:
    answer = create_player.sync(club, client=client, body=m.NewPlayer(name=name))
    if not (isinstance(answer, m.Problem) and answer.code == m.ErrorCode.NAME_TAKEN):
        accepted(answer)


def record(players: list[str | None], play: Play) -> Match:
    new = m.NewMatch(played_on=date(2026, 3, 14), players=players, play=play)
    return accepted(create_match.sync(club, client=client, body=new, idempotency_key=str(uuid4())))


def record_stupefy() -> None:
    houses = [m.House.GRYFFINDOR, m.House.HUFFLEPUFF, m.House.RAVENCLAW, m.House.SLYTHERIN]
    sheet = m.StupefySheet(
        point_cards=m.StupefyPointCards(
            gryffindor=190, hufflepuff=230, ravenclaw=160, slytherin=40
        ),
        seats=[m.StupefyHolding(potions=count) for count in (0, 2, 1, 0)],
    )
    play = m.StupefyPlay(
        game=m.StupefyPlayGame.STUPEFY,
        setup=m.StupefySetup(houses=houses),
        rules=m.StupefyRules(potion_master_points=100),
        sheet=sheet,
    )
    record(["Ann", "Bo", "Cy", "Dee"], play)


def record_magistrar() -> None:
    placings = [m.Placing(seats=[0], score=4), m.Placing(seats=[1], score=7)]
    record(["Cy", "Ann"], m.MagistrarPlay(game=m.MagistrarPlayGame.MAGISTRAR, placings=placings))


def log_dark_arts() -> None:
    duel = record(["Ann", "Dee"], m.DarkArtsPlay(game=m.DarkArtsPlayGame.DARK_ARTS))
    game = m.DarkArtsNewMovesGame.DARK_ARTS

    too_soon = m.DarkArtsMoveTurn(type_=m.DarkArtsMoveTurnType.TURN, seat=1, attack=2)
    moves = m.DarkArtsNewMoves(game=game, version=duel.version, moves=[too_soon])
    answer = add_moves.sync(club, duel.id, client=client, body=moves)
    if isinstance(answer, m.Problem) and answer.code == m.ErrorCode.ILLEGAL_MOVE:
        print(f"Move {answer.move_index} is refused: {answer.violation}")

    won = m.DarkArtsMoveDeclareRound(type_=m.DarkArtsMoveDeclareRoundType.DECLARE_ROUND, winner=0)
    moves = m.DarkArtsNewMoves(game=game, version=duel.version, moves=[won, won, won])
    accepted(add_moves.sync(club, duel.id, client=client, body=moves))


def all_matches() -> Iterator[Match]:
    after: str | Unset | None = UNSET
    while after is not None:
        page: m.MatchList = accepted(list_matches.sync(club, client=client, limit=2, after=after))
        yield from page.items
        after = page.next_


def describe(match: Match) -> str:
    if isinstance(match, m.StupefyMatch):
        return f"Stupefy!, {match.rules.potion_master_points} for the potion master"
    if isinstance(match, m.MagistrarMatch):
        return "Magistrar"
    if isinstance(match, m.DarkArtsMatch):
        return f"Dark Arts in {len(match.rounds)} rounds"
    if isinstance(match, m.OtherMatch):
        return match.title
    return match.game  # A game that is newer than this client.


def main() -> None:
    for name in ("Ann", "Bo", "Cy", "Dee"):
        add_player(name)
    record_stupefy()
    record_magistrar()
    log_dark_arts()

    for match in all_matches():
        sides = match.outcome.sides if match.outcome else []
        scores = [f"{side.score:g}" for side in sides if side.score is not None]
        print(f"{describe(match)}: {' to '.join(scores)}")

    standings: m.Standings = accepted(get_standings.sync(club, client=client))
    for row in standings.rows:
        print(f"{row.rank}. {row.player.name}, {row.points:g} points")


if __name__ == "__main__":
    main()
