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
