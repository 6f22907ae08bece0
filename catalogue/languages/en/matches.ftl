### A club's matches, whatever their game.

## Warnings.

# $limit is a year.
match-date-early = The date, { $date }, is before { $limit }. Is it mistyped?
match-date-in-future = The date, { $date }, was still in the future when it was entered. Is it mistyped?
match-archived-player = { SEAT($seat, form: "start") } is an archived player. Is it the right one?
# $title and $similar are the names of games.
match-similar-title = { $title } is a new title, and the club already has { $similar }. If they are one game, an owner can merge them.
match-possible-duplicate = An earlier match has the same date, game, players and ranks. If the game was entered twice, void one of the two.
match-season-closed = This result was entered or changed after its season was closed. That counts for all time, but not in the season's final table unless an owner reopens it.
match-report-season-closed = Some of these results are in a closed season. The change counts for all time, but not in that season's final table unless it is reopened.
# $game is the title of a game that Duelbook has rules for, and $tag its word in the API.
match-title-like-game = The title { $title } is not counted with the game { $game }, which Duelbook knows. If they are one game, void this match and enter it as `{ $tag }`.
    .page = The title { $title } is not counted with the game { $game }, which Duelbook knows. If they are one game, void this match and enter it as that game.

## Refusals.

match-player-for-each-seat = The play has { $limit } seats, but `players` has { $count }. Give one for each seat, with null for a guest.
    .page = The game has { $limit } seats, but the number of players named is { $count }.
match-id-taken = The club already has a match with this id.
match-too-many-players = A match has at most { $limit } players.
match-side-needs-player = A side needs a player.
# $detail is the sentence with which a move is now refused.
match-log-no-longer-fits = The log does not fit the set-up or the settings that the match has now. { $detail }
