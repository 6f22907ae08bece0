### The pages that show tournaments, and those that run them.

## What a tournament is, and how far it has come.

tourney-format =
    .swiss = Swiss
    .round_robin = Round robin
    .knockout = Knockout
    .double_knockout = Double knockout
    .tables = Tables
# Each meeting is a series of up to $count games.
tourney-caption-best-of = best of { $count }
tourney-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tourney-not-started = Not started
tourney-no-winner = Finished, with no winner
# $names lists $count players.
tourney-won-by = Won by { $names }
tourney-name-and-round = { $name }, round { $round }
# $name is the tournament's, and $state one of the phrases above or "Round 2 of 5".
tourney-name-and-state = { $name } · { $state }

## The list of tournaments.

tourney-list-heading = Tournaments
tourney-list-empty = No tournaments yet.
# Over those that are not finished.
tourney-list-open = On now
tourney-list-finished = Finished

## A tournament's page.

# The button that leads to the organiser's page.
tourney-run-it = Run it
tourney-rounds = Rounds
tourney-to-print = Pairings and result slips to print
tourney-bracket = Bracket
# $names lists $count players.
tourney-conflict = Table { $table } of round { $round } was played by { $names }, but a correction has changed who gets there. An owner will settle it.

## The tables of a round.

tourney-table = Table { $table }
# A small button that leads to a table whose game is still to be entered.
tourney-play = Play
tourney-play-at = Play at table { $table }
# A small button that leads to a table's page.
tourney-open = Open
tourney-open-table = Open table { $table }
tourney-open-table-of = Open { $name }’s table
tourney-find-table = Find your table
# A mark on a table.
tourney-table-status =
    .waiting = Waiting
    .playing = Playing
    .drawn = Drawn
    .walkover = Walkover
    .conflict = In doubt
    .cancelled = Not played
# Why a player has no table. It stands beside one name, or before a colon and several.
tourney-away =
    .rests = Rests
    .sits_out = Sits out
    .bye = Bye
    .no_table = No table
    .excused = Excused
    .absent = Absent
# In the place of the result of a player who did not come.
tourney-forfeit = forfeit
# A place at a table, up to 16, in a narrow cell.
tourney-ordinal =
    { $rank ->
        [1] { $rank }st
        [2] { $rank }nd
        [3] { $rank }rd
       *[other] { $rank }th
    }

## A knockout's bracket.

bracket-winners = Winners’ bracket
bracket-losers = Losers’ bracket
bracket-third-place = Third place
bracket-grand-final = Grand final
# The second grand final, if the first was its loser's first defeat.
bracket-reset = Deciding game
bracket-final = Final
bracket-semi-finals = Semi-finals
bracket-quarter-finals = Quarter-finals
# In the place of an opponent, for a player who goes on without playing.
bracket-bye = Bye
bracket-undecided = To be decided

## A tournament's standings, with a column for each round.

# Its name, for those who cannot see it. $name is the tournament's.
crosstable-of = Crosstable of { $name }
# The head of a round's column: a letter or two, and its number.
crosstable-round = R{ $round }
# A player's result in a round, in a narrow cell.
crosstable-result =
    .won = Won
    .drawn = Drawn
    .lost = Lost
    .walkover = Walkover
    .forfeit = Forfeit
    .bye = Bye
    .excused = Excused
    .absent = Absent
# Between a result and the opponent's name: short for "against".
crosstable-versus = v
# What a round brought, shown when the pointer rests on its cell.
crosstable-points = Points { FIGURE($points) }
crosstable-withdrawn = Withdrawn
# Under the name of a player who has as many points as the one above.
crosstable-behind = { NAME($tie_break, kind: "crosstable-tie-break") }: { FIGURE($own) } against { FIGURE($theirs) }
crosstable-knockout = Places follow from how far each player got.
crosstable-key = How ties are broken
crosstable-tie-break =
    .buchholz_cut_1 = Buchholz cut 1
    .buchholz = Buchholz
    .sonneborn_berger = Sonneborn-Berger
    .head_to_head = Head to head
    .wins = Wins
    .score = Score
    .score_difference = Score difference
# The heads of their narrow columns.
crosstable-tie-break-short =
    .buchholz_cut_1 = BH−1
    .buchholz = BH
    .sonneborn_berger = SB
    .head_to_head = H2H
    .wins = Wins
    .score = Score
    .score_difference = Diff.
# Each follows its tie-break's name and a colon.
crosstable-tie-break-meaning =
    .buchholz_cut_1 = the opponents’ points, without the least valuable round.
    .buchholz = the sum of the opponents’ points.
    .sonneborn_berger = each opponent’s points, times the points taken from them.
    .head_to_head = the points among all who are level, once they have all met.
    .wins = tables won by playing.
    .score = the total of the scores in the games themselves.
    .score_difference = the scores in the games, less the opponents’.

## A round on paper, with a slip for each table's result.

slips-back = Back to the tournament
slips-how-to-print = Print this page from your browser’s menu. The slips start a new sheet.
slips-plays-first = Plays first
slips-house = House
slips-games-won = Games won
# The head of the column in which each player signs.
slips-signed = Signed
# The head of the column for each player's place.
slips-place = Place

## Setting up a tournament.

organise-any-title = With no title, each table chooses its own game.
organise-format = Format
organise-format-about =
    .swiss = Everyone plays every round, against someone with about the same points.
    .round_robin = Everyone plays everyone.
    .knockout = One defeat, and you are out.
    .double_knockout = You are out after your second defeat.
    .tables = Three or more at a table, with points for each place.
organise-entrants =
    { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
organise-qualifiers = Qualifiers from an earlier stage
# Over the finished tournaments and the seasons.
organise-qualify-from = Qualify from
organise-qualify-top = How many from each
organise-tap-players = Tap the players, the top seed first
organise-seeding = Seeding
organise-seeding-given = As tapped
organise-seeding-rating = By rating
organise-seeding-lot = By lot
organise-how = How it is played
organise-who-together = Who sits together
organise-mix = New faces each round
organise-by-points = Neighbours in the standings
# Over "One game", "Best of 3" and so on.
organise-meeting = Each meeting
organise-one-game = One game
organise-best-of = Best of { $count }
# Everyone plays everyone twice.
organise-twice = Twice round
organise-third-place = Play for third place
organise-reset = Replay the grand final if it is the loser’s first defeat
organise-counts = Its games count in the club’s standings
organise-action = Set it up
organise-needs-name = Give the tournament a name.
organise-needs-players = Tap the players who have entered.
# The most players at one table.
organise-table-size = Most at a table
organise-exact = Only full tables: the rest sit out in turn
organise-points-by-place = Points by place
organise-points-by-place-hint = From first to last, with spaces between, as in 5 3 1 0. Left empty, they fall evenly from 1 to 0.
organise-not-points = Points are numbers such as 3 or 0.5, and “{ $text }” is not one.
organise-tie-breaks = Tie-breaks, in order
organise-usual-tie-breaks = Tap none to have the usual ones for this format.
# The tie-break that the crosstable calls "Score".
organise-tie-break-score = Score in the games
organise-delete = Delete the tournament
organise-delete-question = Delete { $name }? Its games stay, but its rounds and standings are lost.

## Running a tournament: its rounds.

run-to-tournament = Pairings and standings
run-print = Print the round
run-settings = Settings
run-pair = Pair round { $round }
run-draft = Round { $round }: a draft
run-draft-hint = Only owners see it until you publish it.
run-draft-outdated = The draft does not have these changes yet.
run-draft-deleted = The draft is deleted.
run-pair-again = Pair again
run-paired-again = Paired again.
run-discard = Discard my changes
run-overtaken = The rounds have changed, and your changes for round { $round } are not in them.
run-publish = Publish
run-published = Round { $round } is published.
run-unfinished = Round { $round }: still to finish
run-take-back = Take back round { $round }
run-take-back-question = Players have seen it. Take it back?
run-taken-back = Taken back.
run-next-stage = Set up the next stage
# $names and $instead are lists of players, and $count is the length of the first.
run-conflict = { $names } played at table { $table } of round { $round }. After a correction, { $instead } should have been there.
# $names lists $count players.
run-conflict-nobody = { $names } played at table { $table } of round { $round }. After a correction, nobody should have been there.
run-replay = Play it again
run-replayed = The table is open again. Its games stay in the club’s book.
run-let-stand = Let it stand
run-stands = The games stand.

## Running a tournament: its entrants.

run-withdraw = Withdraw
run-withdraw-named = Withdraw { $name }
run-withdraw-question = Withdraw { $name }?
run-withdrawn = { $name } has withdrawn.
run-bring-back = Bring back
run-bring-back-named = Bring back { $name }
run-back = { $name } is back.
run-late-entry = Late entry
run-choose-player = Choose a player
# A button that enters a player for the tournament.
run-enter = Enter { $name }
run-entered = { $name } has entered.
# $link is run-newcomer-link.
run-newcomer = Someone new? { $link } first.
run-newcomer-link = Add them to the club

## What an owner fixes before a round is paired.

wishes-away = Someone is away this round
wishes-absent = Absent, for no points
wishes-excused = Excused, for a draw
wishes-by-hand = Pair by hand
wishes-tap-table = Tap a table’s players, the first to play first
wishes-table-done = That is the whole table
# Over the choice of who has no game in this round of a round robin.
wishes-rests = Rests
wishes-bye = Has a bye
wishes-others = Everyone else is paired as usual.

## One table's page.

pairing-missing = There is no such table. Its round may have been paired again or taken back.
pairing-waiting = This table is waiting for the result of an earlier one.
pairing-playing = A game is on at this table.
pairing-to-game = Go to the game
pairing-won = { $name } won.
pairing-drawn = It was drawn.
pairing-walkover = A walkover for { $name }.
pairing-nobody-came = Nobody came.
pairing-conflict = After a correction, someone who played here no longer gets here. An owner settles it.
pairing-cancelled = This table is not played.
# A link to the table's only game.
pairing-the-game = The game
pairing-game = Game { $number }
pairing-no-show = Someone did not show
pairing-who-no-show = Who did not show?
pairing-forfeit = Record the forfeit
pairing-undo-forfeit = Take back the forfeit
# $time is a day and a time of day, and $result lists the sides.
pairing-stray = These players have a game from { $time } that is at no table: { $result }.
pairing-attach = It is this table’s
pairing-wrong-game = A game does not belong here
pairing-detach = Take game { $number } off the table
pairing-detach-question = It stays in the club’s book, but no longer counts here.

## Reporting a table's next game.

report-game = Game { $number }: { $name } plays first
# Over the next three buttons: how to enter the game.
report-enter = Enter
report-here = Score it here
report-winner = Only the winner
report-places = Places and scores
report-set-up = Change the set-up
report-who-won = Who won?
report-drawn = Drawn
report-needs-winner = Tap the winner, or Drawn.
report-saved = The result is saved.
report-theirs = Another phone has just entered game { $number }.
# Follows that sentence.
report-is-yours = Is yours game { $number }?
report-overtaken = The table has moved on since you typed what is below, which has not been saved.
report-correct-theirs = Correct theirs

## Tables for whoever came tonight.

tonight-who = Who is here?
# Over the next two buttons: what the seating is to achieve.
tonight-aim = Aim
tonight-mix = New faces
# Tables of players of about equal strength.
tonight-balance = Even tables
tonight-seat = Seat them
tonight-seat-again = Seat them again
tonight-tables = The tables
tonight-outdated = These are from before your changes above. Seat them again.
tonight-sitting-out = Sitting out: { $names }
