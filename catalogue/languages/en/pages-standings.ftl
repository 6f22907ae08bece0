### The wall, the television and a player's page.

## The club's front page.

wall-start-match = Start a match
wall-down-to-standings = Down to the club’s standings
wall-standings = Standings
wall-recent = Recent matches
wall-running = At the table now
wall-house-cup = House cup
wall-television = Show on a television

## The television.

# Under a player's name.
television-won-of = won { $won } of { $played }
# Beside a heading: which screenful of a long list is shown.
television-turn = { $turn } of { $turns }

## The heads of the standings' columns, and a player's figures. The columns are narrow.

# Read out after "#", for those who cannot see the page.
standings-rank = Rank
standings-played = Played
standings-won = Won
standings-drawn = Drawn
standings-lost = Lost
# An estimate of a player's skill.
standings-rating = Rating

## Notes under a name in the standings.

standings-too-few = Too few matches for a rank
# $name is the player above, with as many points. $own and $theirs are their figures.
standings-behind = Behind { $name } on { NAME($tie_break, kind: "standings-tie-break") }: { $own } against { $theirs }
# The same, where $count players, three or more, have as many points.
standings-behind-among = Behind { $name } on { NAME($tie_break, kind: "standings-tie-break") } among all { $count } who are level: { $own } against { $theirs }
# A season's tie-breaks, within those two sentences. With a capital they are buttons too.
standings-tie-break =
    .wins = wins
    .head_to_head = head to head
    .buchholz = Buchholz
    .sonneborn_berger = Sonneborn-Berger
    .fewest_played = fewest played
    .rating = rating
standings-penalty = With a penalty of { FIGURE($points) }
standings-bonus = With a bonus of { FIGURE($points) }

## Notes under the standings.

standings-final = The season is closed, and this table is final.
standings-best-of =
    { $count ->
        [one] Only each player’s best result gives points.
       *[other] Only each player’s best { $count } results give points.
    }

## Notes under a house in the house cup, or a game on a player's page.

standings-won-of = Won { $won } of { $played }
# The house's points, on average.
standings-mean = { FIGURE($points) } a match
# Games of two that the house has won and lost.
standings-duels = duels { $won }–{ $lost }

## The choice of a season and a game.

# The name of the choice, for those who cannot see it.
filters-season-and-game = Season and game
filters-all-time = All time
filters-all-games = All games
# Those that Duelbook has no rules for.
filters-other-games = Other games
# Unfolds a list of the club's other games.
filters-all-titles = All { $count } titles
filters-earlier-seasons = Earlier seasons
filters-season-gone = The season in this address has been deleted.

## The further filters of the list of matches.

# Their name, for those who cannot see them.
filters-player-and-month = Player and month
filters-player = Player: { $name }
filters-player-any = Player: anyone
filters-rival = Rival: { $name }
filters-rival-any = Rival: anyone
filters-anyone = Anyone
# $month is what filters-month-name gives.
filters-month = Month: { $month }
filters-month-any = Month: any
filters-any-month = Any month
filters-month-name = { NAME($month, kind: "month") } { $year }

## A player's page.

# $rank and $points are in bold. $count is the points again, to choose the plural by.
player-page-place =
    { $count ->
        [one] Place { $rank } of { $ranked }, with { $points } point
       *[other] Place { $rank } of { $ranked }, with { $points } points
    }
# $points is in bold. $count is the points again, to choose the plural by.
player-page-no-place =
    { $count ->
        [one] Too few matches for a place, with { $points } point
       *[other] Too few matches for a place, with { $points } points
    }
# The name of the card of wins and losses, for those who cannot see it.
player-page-record = Record
# Over the number of games won in which all played against the game. There were $count such games.
player-page-won-together = Won together, of { $count }

## Over the length of the player's present run.

player-page-run-won = Won in a row
player-page-run-drawn = Drawn in a row
player-page-run-lost = Lost in a row

## The rest of a player's page.

player-page-rating-hint = A cautious estimate of skill, after each match. Everyone starts at 0.
player-page-rating-sample = Of so many matches, the plot and its numbers show an even sample.
player-page-rating-plot = The rating after each match
# The head of a column of dates.
player-page-match = Match
player-page-all-matches = All their matches
player-page-by-game = By game
# The player has the same score in each of $count matches.
player-page-scored =
    { $count ->
        [1] Scored { FIGURE($score) }
       *[other] Scored { FIGURE($score) } each time
    }
player-page-scores = Scores from { FIGURE($lowest) } to { FIGURE($highest) }, and { FIGURE($mean) } on average
player-page-head-to-head = Head to head
# The name of a link to the $count matches with that player.
player-page-meetings = { $count } with { $name }

## Narrow columns: the opponent, how often they met, and how often the player came out so.

player-page-against = Against
player-page-met = Met
player-page-ahead = Ahead
player-page-level = Level
player-page-behind = Behind

## Plots.

# The first point, before any match or round.
plot-start = Start
# Unfolds the plot's values as a table.
plot-numbers = The numbers
