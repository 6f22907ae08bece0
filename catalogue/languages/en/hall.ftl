## The round that is on

# $tables is a list of $count table numbers.
hall-still-open =
    { $count ->
        [one] Still open in round { $round }: table { AND($tables) }
       *[other] Still open in round { $round }: tables { AND($tables) }
    }
hall-in-doubt =
    { $count ->
        [one] In doubt in round { $round }: table { AND($tables) }
       *[other] In doubt in round { $round }: tables { AND($tables) }
    }
hall-more-rounds-open =
    { $count ->
        [one] One more round is still open.
       *[other] { $count } more rounds are still open.
    }
# After a player’s name: their opponent.
hall-against = v { $name }

## A round’s clock

clock-heading = The clock of round { $round }
clock-minutes = Minutes
clock-start = Start the clock
clock-pause = Pause
clock-resume = Go on
# A button that adds minutes to the clock.
clock-extend = +{ $minutes } min
clock-remove = Remove the clock
clock-remove-question = Take the clock off all screens?
clock-paused = Paused
clock-time-up = Time is up
clock-minutes-needed = Give `minutes` with `start` and `extend`, and with no other action.
clock-not-started = This round has no clock. Start one first.
clock-too-long = A clock can show at most { $limit } minutes.
clock-of-draft = Round { $round } is a draft. Publish it before you start its clock.

## A kept seating

hall-tonights-tables = Tonight’s tables
hall-earlier-tables = Earlier tables with no result
hall-table-status =
    .free = Free
    .playing = Playing
    .done = Done
hall-seat-next = Seat the next round
# Over the buttons `tonight-seat-again` and `hall-seat-next`.
hall-seat-again-hint = Seating them again replaces these tables. The next round counts them as played.
hall-delete-seating = Delete this seating
hall-delete-seating-question = Take these tables off all screens? Their matches stay.
# A box to tick, on the form that starts a match.
hall-at-table = This is table { $table } of the seating
no-such-seating = There is no such seating.
kept-seating-gone = That table is in no seating. The players may have been seated again.
kept-seating-begun = A table of that seating has a match already, so it cannot be replaced. Seat the next round instead.
kept-seating-taken = Table { $table } has a match already.
kept-seating-not-yours = You do not sit at table { $table }.
kept-seating-unsound = The seating repeats a player or a table’s number, or a table has not one house for each player.
