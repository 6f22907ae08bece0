"""Does a club secretary's work in a new club: a webhook, a title, a season, an import and a cup.

Set what club_night.py needs, with an owner's token, and DUELBOOK_RECEIVER, the webhook's URL.
"""

import os
from datetime import date
from io import BytesIO

from duelbook_client import models as m
from duelbook_client.api.feed import list_changes
from duelbook_client.api.imports import import_file
from duelbook_client.api.matches import create_match
from duelbook_client.api.seasons import close_season, create_season, update_season
from duelbook_client.api.standings import forecast_match, get_honours, get_match_ratings
from duelbook_client.api.titles import create_title
from duelbook_client.api.tournaments import create_tournament, get_tournament, pair_round
from duelbook_client.api.webhooks import create_webhook, test_webhook
from duelbook_client.types import File

from club_night import accepted, client, club


def add_webhook() -> None:
    events = [m.WebhookEventType.TOURNAMENT_FINISHED]
    wanted = m.NewWebhook(url=os.environ["DUELBOOK_RECEIVER"], events=events)
    webhook = accepted(create_webhook.sync(club, client=client, body=wanted))
    print(f"The test is {accepted(test_webhook.sync(club, webhook.id, client=client)).outcome}")


def add_season() -> m.Season:
    spring = m.NewSeason(name="Spring", from_=date(2026, 3, 1), to=date(2026, 5, 31))
    spring.tie_breaks = [m.TieBreak.BUCHHOLZ]
    season = accepted(create_season.sync(club, client=client, body=spring))
    renaming = m.SeasonChanges(name="Spring 2026")
    season = accepted(update_season.sync(club, season.id, client=client, body=renaming))
    print(f"{season.name} breaks ties by {season.tie_breaks[0]}")
    return season


def hold_cup() -> None:
    knockout = m.TournamentFormat.KNOCKOUT
    wanted = m.NewTournament("Spring Cup", m.GameId.OTHER, knockout, entrants=["Ann", "Bo"])
    cup = accepted(create_tournament.sync(club, client=client, body=wanted))
    final = accepted(pair_round.sync(club, cup.id, client=client, body=m.RoundWishes(publish=True)))

    placings = [m.Placing(seats=[0], score=70), m.Placing(seats=[1], score=69)]
    play = m.OtherPlay(game=m.OtherPlayGame.OTHER, title="Golf", placings=placings)
    game = m.NewMatch(date(2026, 4, 11), ["Ann", "Bo"], play, table=final.tables[0].id)
    played = accepted(create_match.sync(club, client=client, body=game))
    ratings: m.MatchRatings = accepted(get_match_ratings.sync(club, played.id, client=client))
    for change in ratings.items:
        print(f"{change.player.name} goes from {change.before.mu:.1f} to {change.after.mu:.1f}")
    finished: m.Tournament = accepted(get_tournament.sync(club, cup.id, client=client))
    print(f"{finished.winners[0].name} wins the {finished.name}")


def main() -> None:
    add_webhook()
    golf = m.NewTitle(name="Golf", wins=m.Wins.LOWEST)
    title = accepted(create_title.sync(club, client=client, body=golf))
    print(f"In {title.name} the {title.wins} score wins")
    season = add_season()
    sheet = File(BytesIO(b"date,game,player,score\n2026-03-21,Golf,Ann,71\n,,Bo,68\n"))
    report = accepted(import_file.sync(club, client=client, body=sheet))
    print(f"Imported {report.created} match and {report.players_created} players")

    duel = m.ForecastRequest(sides=[["Ann"], ["Bo"]])
    forecast = accepted(forecast_match.sync(club, client=client, body=duel))
    print(f"Ann's chance is {forecast.sides[0].win_probability:.2f}")
    hold_cup()

    accepted(close_season.sync(club, season.id, client=client))
    honours: m.Honours = accepted(get_honours.sync(club, client=client))
    print(f"{honours.seasons[0].podium[0].player.name} wins {honours.seasons[0].name}")
    for change in accepted(list_changes.sync(club, client=client)).items:
        if change.kind == m.ChangeKind.RESULT:
            print(f"A result was {change.cause}")


if __name__ == "__main__":
    main()
