### The pages of score pads.

## Filling a pad in.

pad-title = Score pad
pad-points = Points
pad-by-rounds = By rounds
pad-record-round = Record the round
pad-adopt = Mine are for round { $round }
pad-ends-at = The game ends when a total reaches { FIGURE($points) }.
pad-whole-numbers = A whole number, or a sum such as 38+12+9
# A tab.
pad-finish = Finish
pad-finish-title = The end of the game
pad-finish-hint = The totals so far become the result.
pad-finish-action = Finish the game

## How a row scores. Each follows the row's name.

pad-row-each = { SIGNED($points) } each
pad-row-by-table = how many: { JOIN($entries, with: ", ") }
pad-row-most = { SIGNED($points) } for most
pad-row-fewest = { SIGNED($points) } for fewest
pad-row-tie-break = breaks a tie

## Making a pad.

pad-make = Make a score pad
pad-start-from = Start from
pad-pattern-categories = Categories
pad-pattern-hands = Hands to 100
pad-pattern-rounds = Ten rounds
pad-pattern-sets = Sets and a majority
# This and the next are names of rows in a pattern.
pad-example-sets = Sets
pad-example-majority = Majority
pad-row-number = Row { $number }
pad-add-row = Add a row
pad-remove-row = Remove row { $number }
# Over a pad-way.
pad-scores-as = Scores
pad-way =
    .plain = The number entered
    .each = Points for each one
    .table = By a table
    .most = Points for most
    .fewest = Points for fewest
    .tie_break = Only breaks a tie
pad-table = Points for 1, 2, 3 …
pad-table-hint = Put a space between the numbers. The last one holds for any more.
# Over a pad-tie.
pad-if-level = In a tie
pad-tie =
    .nobody = Nobody scores
    .everyone = Each scores in full
    .shared = Shared, rounded down
    .shared_up = Shared, rounded up
pad-by-round = Scored in every round
pad-end-points = Ends at so many points
pad-end-rounds = Ends after so many rounds
pad-highest-wins = The highest total wins this title.
pad-lowest-wins = The lowest total wins this title.
pad-save = Save the pad
pad-remove = Remove the pad
pad-remove-question = Remove the pad of { $title }? Its matches keep their scores.
pad-only-later = Matches that have been started keep the pad that they have.
pad-as-text = The pad as text
pad-text = JSON, for another club
pad-text-hint = Copy it to hand it on, or paste another club’s pad here.
pad-unreadable = This text is not a pad that Duelbook can read.

## Roles, guests' names and minutes.

extras-title = Roles and guests
extras-role-of = Role, { $name }
# $name is "Guest" or "Guest 2".
extras-name-of = Name, { $name }
extras-minutes = Minutes played
