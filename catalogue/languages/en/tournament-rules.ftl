### Why a tournament, or a change to one, is refused. $name is an entrant's, and $names is a list of them.

## Its settings.

tournament-round-robin-rounds = A round robin of { $count } has { $rounds } rounds, or twice as many with two legs. Leave the number of rounds out, or choose a Swiss.
tournament-swiss-too-long =
    Each of { $count } entrants has only { $opponents } { $opponents ->
        [one] opponent
       *[other] opponents
    }, so a Swiss can have at most { $limit } { $limit ->
        [one] round
       *[other] rounds
    }. For more games, choose a round robin that goes twice round.
tournament-round-count = A tournament has 1 to { $limit } rounds.
tournament-leg-count = A round robin goes round once or twice.
tournament-series-length = A series has 1 to { $limit } games.
tournament-series-is-even = A series in a knockout needs a winner. Give it an odd number of games.
tournament-setting-not-taken = The format `{ $format }` has no `{ $field }`. Leave it out.
tournament-setting-needed = `{ $format }` needs `{ $field }`.
tournament-game-for-two = { $title } is for two. Choose a Swiss, a round robin or a knockout.
tournament-game-for-more = { $title } needs { $limit } or more at a table. Choose `tables`.
    .page = { $title } needs { $limit } or more at a table. Choose tables.
tournament-format-seats-two = This format seats two. For more, choose `tables`.
    .page = This format seats two. For more, choose tables.
tournament-tables-seat-more = `tables` seats three or more. For two, choose a Swiss.
    .page = Tables seat three or more. For two, choose a Swiss.
tournament-too-few-entrants = It takes { $limit } entrants to fill one table. Enter more players.
tournament-too-many-entrants = A tournament has at most { $limit } entrants.
tournament-round-robin-too-large = A round robin has at most { $limit } entrants. Split the field into groups, or choose a Swiss.
tournament-points-out-of-order = A win must give more than a loss, and a draw lie between the two.
tournament-side-count = A table has 2 to { $limit } sides.
tournament-points-for-each-place = { $sides } sides have { $sides } places, not { $count }.
tournament-tie-break-twice = This tie-break is given twice. Each is applied once.
tournament-sonneborn-berger-for-two = Sonneborn-Berger is for tables of two. Use `buchholz` for larger ones.
    .page = Sonneborn-Berger is for tables of two. Use Buchholz for larger ones.
# $sizes is a number, or a number-range.
tournament-table-size = A table of this game seats { $sizes } players, not { $count }.
tournament-seating-size = A seating for this game takes { $least } to { $limit } players.
tournament-rounds-already-paired = { $count } rounds are paired already. Take back the last first.
tournament-title-not-taken = Only the game `other` has a title.
tournament-title-won-together = { $title } is won or lost together, so it ranks nobody. To make tables for it, seat tonight's players instead.

## Its entrants.

tournament-bracket-full = The bracket has no place left: a late entrant can only take a bye of round 1. Take back the rounds to draw it again.
tournament-seeding-fixed = The seeding is fixed once a round is paired. Take back the rounds, or enter and withdraw players one by one.
tournament-entrants-stay = The tournament is over, so its entrants stay as they are.
tournament-not-entered = { $name } has not entered this tournament.
# $name is the tournament's.
tournament-source-not-finished = { $name } is not finished, so nobody has qualified from it yet.
tournament-one-source = Give either a `tournament` or a `season`.
tournament-too-few-qualify = Only { $limit } can qualify from it, not { $count }.
tournament-qualifiers-level = The top { $count } would part players who are level: { $names }. Take more or fewer, and name the others as entrants.

## Pairing a round.

# $count is how many $names there are.
tournament-entered-after-draft = { AND($names) } entered after round { $round } was drafted. Pair it again.
# $count is how many $names there are.
tournament-withdrew-after-draft = { AND($names) } withdrew after round { $round } was drafted. Pair it again.
tournament-only-last-round = Only the last round can change. Take back round { $round } first.
tournament-round-has-game = Table { $table } of round { $round } has a game or a forfeit. Detach the game or take back the forfeit first.
tournament-too-few-left = Too few players are left for one table. Pair the round when more are here.
tournament-still-a-draft = Round { $round } is still a draft. Publish, change or delete it.
tournament-over = The tournament is over: its last round has been played.
tournament-conflict-first = Table { $table } of round { $round } was played by someone who no longer gets there. Detach its games, or let them stand.
tournament-result-first = Table { $table } of round { $round } ({ AND($names) }) has no result yet. Enter its game or a forfeit.
tournament-nobody-excused = In this format nobody is excused, as their opponent would have no game. Leave the table open to be played later, or name them as absent.
tournament-bracket-decides = The bracket decides a knockout's tables and byes. To change it, put the entrants in another order before round 1.
# $sizes is a number, or a number-range.
tournament-table-seats = A table seats { $sizes } players.
tournament-named-twice = { $name } is named twice. Each entrant has one place in a round.
tournament-has-withdrawn = { $name } has withdrawn. Bring them back first.
tournament-no-game-left = { AND($names) } have no game left to play.
tournament-rematch = { AND($names) } have been paired before.
tournament-second-bye = { $name } has had a bye before.
tournament-third-first-seat = { $name } plays first for the third time in a row.
tournament-third-second-seat = { $name } plays second for the third time in a row.
tournament-round-overtaken = The last round that is paired is now round { $round }. Read it first.
tournament-draft-not-last = Round { $round } is a draft, but not the last.
tournament-round-after-last = Round { $round } comes after the last.
tournament-round-names-twice = Round { $round } names someone twice, or someone who has not entered.
tournament-round-has-unfit-table = Round { $round } has a table whose players do not fit the game or its matches.
tournament-round-outside-bracket = Round { $round } does not fit the bracket.

## A table.

tournament-not-at-table = { $name } is not at this table.
tournament-table-is-for = Table { $table } of round { $round } is for { AND($names) }. If one of them did not show, enter the forfeit.
tournament-not-next-game =
    This table has { $count } { $count ->
        [one] game
       *[other] games
    } so far, so its next is not game { $number }.
tournament-no-conflict = This table has no conflict.
tournament-table-in-draft = Table { $table } of round { $round } is in a draft. Publish the round first.
tournament-table-waiting = Table { $table } of round { $round } is waiting for the result of an earlier table.
tournament-table-playing = Table { $table } of round { $round } has a game that is still on. Finish it or void it.
tournament-table-walkover = Table { $table } of round { $round } was a walkover. Take back the forfeit first.
tournament-table-conflict = Table { $table } of round { $round } has a conflict. Detach its games or let them stand.
tournament-table-cancelled = Table { $table } of round { $round } is not played, as nobody gets there.
tournament-table-finished = Table { $table } of round { $round } has its result. Correct that match instead.
tournament-game-needs-table = `table_game` needs a `table`.
tournament-table-gone = There is no such table. Its round may have been paired again or taken back.
# $name is the tournament's, and $title the game's.
tournament-other-game = The tables of { $name } play { $title }, and this match is of another game.
# $name is the tournament's.
tournament-games-do-not-count = The games of { $name } do not count. Detach this one from its table first.
