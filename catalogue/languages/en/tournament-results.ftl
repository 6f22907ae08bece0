### Closing a tournament, its penalties and stages, and seasons of chosen players.

## Refusals.

tournament-is-closed = The tournament is closed. Reopen it first.
# $name is the tournament's.
tournament-game-is-closed = This is a game of “{ $name }”, which is closed. An owner has to reopen that tournament first.
tournament-close-unfinished = Only a finished tournament can be closed, and this one still lacks a result.
# Why a rescore, an import or its undoing has left a match out.
tournament-game-stays = It is a game of a closed tournament, and keeps its result.
# Why an import has left out a later state of a tournament.
tournament-stays = The tournament is closed in this club, and stays as it is.
tournament-corrected-after-draft = The standings have changed since round { $round } was drafted. Pair the round again.
tournament-knockout-no-points = A knockout is not ranked by points, so it takes no penalty or bonus. Record a forfeit, or withdraw the player.
tournament-too-many-adjustments = The tournament has reached its limit of penalties and bonuses: { $limit }.
tournament-final-has-begun = The final has a game already, so its series stays as long as it is.
tournament-top-or-bottom = Give either `top` or `bottom`.
tournament-bottom-level = The bottom { $count } would part players who are level: { $names }. Take more or fewer, and name the others as entrants.
season-not-chosen = { $name } is not among this season’s players.

## What a change upsets. Each is read before the change or after it. $name is the tournament's.

upset-winner = With this change, “{ $name }” is won by { AND($names) }.
upset-no-winner = With this change, “{ $name }” no longer has a winner.
upset-conflict = With this change, table { $table } of round { $round } in “{ $name }” was played by someone who no longer gets there. An owner has to settle that.
# $stage is the later tournament's name.
upset-qualifiers = This changes who qualifies from “{ $name }” for “{ $stage }”: { AND($names) }. Its entrants stay as they are.
# Follows those warnings.
upset-question = Go ahead?
upset-declined = Nothing was changed.

## The pages.

tourney-closed = The tournament is closed, and its results are final.
tourney-caption-final-best-of = final best of { $count }
# On a player's page.
tourney-earlier = Earlier tournaments
# Beside a tournament that the player has won.
tourney-first-place = First place
run-close = Close the tournament
run-close-question = Make its results final? No correction, rescore or import can then change them.
run-reopen = Reopen the tournament
run-reopen-question = Reopen it? A correction can then change who has won.
run-reopened = The tournament is open again.
# $names are those who played.
run-let-stand-question = Let the games at table { $table } of round { $round } stand ({ $names })? Whoever should have got there does not get to play them.
run-no-adjustments = None in this tournament.
# Over the lengths of a series.
organise-final = The final
# Over those of the chosen tournaments and seasons from which the lowest qualify.
organise-qualify-bottom = From the bottom of the table, not the top
seasons-some-players = Only some players, as in a division
seasons-only-players = Chosen players: { $count }
seasons-players = The season’s players
seasons-players-hint = A match counts only if nobody else played in it, guests aside.
