### Score pads, on which a club scores any other game.

## A pad that is refused. $name is the name of one of its rows.

pad-too-many-rows = A pad has at most { $limit } rows.
pad-no-rows = A pad needs a row that scores.
pad-end-without-rounds = Only a pad with `by_round` takes `ends_at` or `rounds`.
pad-end-beyond = A game can end at 1 to { $points } points, or after 1 to { $rounds } rounds.
pad-row-twice = Two rows are called { $name }. Rename one.
pad-row-name = Each row needs a name of at most { $limit } characters, on one line.
pad-row-two-ways = The row { $name } may have only one of `each`, `table`, `most`, `fewest` and `tie_break`.
pad-row-needs-tie = The row { $name } must say in `tie` who scores in a tie: `nobody`, `everyone`, `shared` or `shared_up`.
    .page = Choose who scores in a tie in the row { $name }.
pad-row-stray-tie = The row { $name } has `tie`, but neither `most` nor `fewest`.
pad-row-table = The table of the row { $name } needs 1 to { $limit } entries.
pad-row-beyond = The points of the row { $name } are beyond ±{ $limit }.
pad-needs-wins = The title is new, so say in `wins` whether the `highest` or the `lowest` score wins.
    .page = The title is new, so choose how it is won.
pad-other-wins = The club has the title { $title } as won in another way. An owner can change that.
pad-exists = The title { $title } has a pad already. An owner can change it.

## A play that is refused, or warned of.

pad-won-together = The players win or lose this game together, which a pad does not tell. Enter it as placings.
pad-sides = A pad scores 2 to { $limit } sides. Enter any other game as placings.
pad-other-sides = The sheet has other sides than the match's set-up.
pad-side-count = Give a list of values for each side. Sides: { $limit }; lists: { $count }.
pad-value-count = { SEAT($seat, form: "start") } needs a value for each row of the pad. Rows: { $limit }; values: { $count }.
pad-value-beyond = { SEAT($seat, form: "start") } has a value beyond ±{ $limit }.
pad-value-negative = { SEAT($seat, form: "start") } cannot have fewer than none in the row { $name }.
pad-takes-no-sheet = This pad has a table or a majority in every round, so totals do not tell its score. Enter the rounds, or placings.
pad-not-by-round = This pad is filled in once, at the end. Enter the result as a sheet.
pad-nothing-scored = No round has been scored yet. Enter one, or void the match.
pad-too-many-rounds = A game has at most { $limit } rounds. Finish it here.
pad-ended-early = The game was finished before the end that its pad gives.

## Moves, matches and statistics in words.

# $sides are pad-label-sides.
pad-label-round = A round: { JOIN($sides, with: " / ") }
pad-label-side = { JOIN($values, with: ", ") }
pad-label-finish = The game is finished
pad-minutes = { $count } min
# Follows the name of a row, in a player's statistics.
pad-row-statistics = { FIGURE($mean) } on average, at most { FIGURE($highest) }

## Roles and guests' names that are refused.

match-text-for-each-seat = `{ $field }` needs an entry for each seat, with null where there is none. Seats: { $limit }; entries: { $count }.
match-guest-is-a-player = { SEAT($seat, form: "start") } is a player of the club, and so takes no guest's name.
