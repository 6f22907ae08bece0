### Words that several pages share.

## Buttons.

common-save = Save
common-cancel = Cancel
# Leaves a form for the one before it.
common-back = Back
common-add = Add
common-edit = Edit
common-delete = Delete
common-remove = Remove
# Makes one of two players, or of two titles.
common-merge = Merge
# Throws away a draft, or an entry that was not saved.
common-discard = Discard it
# Throws away what was typed here, in favour of what another phone has entered.
common-discard-mine = Discard mine
common-keep-mine = Keep mine

## The full names of buttons, for those who cannot see the row that they stand in.

common-edit-named = Edit { $name }
common-remove-named = Remove { $name }

## Fields, and the heads of columns.

common-name = Name
common-date = Date
# Where a match was played.
common-location = Place
common-notes = Notes
# Which game is played, such as Magistrar.
common-game = Game
common-player = Player
common-points = Points
# The points that a side has scored in a game.
common-score = Score
common-result = Result
common-nobody = Nobody
# The first line of a menu, while nothing is chosen.
common-choose = Choose…

## Short notices.

common-saved = Saved.
# $name is a player's or a title's.
common-added = { $name } is added.
# A mark on a player who no longer comes.
common-archived = Archived
# Ends a list that is cut short.
common-and-more = And { $count } more.
common-delete-for-good = Delete { $name }? This cannot be undone.
common-no-results = No results here yet.

## Rounds and places.

common-round = Round { $round }
common-round-of = Round { $round } of { $rounds }
# $rank is 1 for the winner.
common-place = Place { $rank }
# Read out before the number of a place, $rank, for those who cannot see the page.
common-place-unseen = Place
# Read out after the number $points, for those who cannot see the page.
common-points-unseen =
    { $points ->
        [one] point
       *[other] points
    }
# The letter on a house's crest.
house-initial =
    .gryffindor = G
    .hufflepuff = H
    .ravenclaw = R
    .slytherin = S

## The fields for what a result is worth.

common-points-for =
    .win = Win
    .draw = Draw
    .loss = Loss
common-points-and-tie-breaks = Points and tie-breaks
