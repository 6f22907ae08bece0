### The list of matches, and the pages of one match.

## The list.

match-list-heading = Matches
match-list-voided = Voided matches
match-list-unfinished = Unfinished matches
match-list-waiting = Matches that wait for numbers
match-list-all = All matches
match-list-newer = Newer matches
match-list-older = Older matches
match-list-empty = No matches here.
# Read out before the winners' names, for those who cannot see the star.
match-list-won = Won:
# A button that leads to where a running match's moves are entered.
match-page-keep-score = Keep score

## Marks on a match.

match-mark-voided = Voided
match-mark-running = Running
match-mark-not-counted = Does not count
match-mark-won-together = Won against the game
match-mark-lost-together = Lost to the game
match-mark-waiting = Waits for numbers

## A match's page.

match-page-in-tournament = In a tournament
match-page-restore = Restore
match-page-correct = Correct or void
match-page-back-to-table = Back to the table
match-page-play-again = Play again
match-page-result = The result
match-page-so-far = The score so far
match-page-move-by-move = Move by move
match-page-only-placings = This result was entered as placings, which have no lines.
match-page-round-by-round = Round by round
match-page-rounds-plot = Each side’s score after each round
# The head of a column of rounds' numbers.
match-page-round = Round
match-page-rounds-hint = The score, had the game ended after each round.
match-page-by-hand = The result itself was entered by hand.
# Over the warnings.
match-page-warnings = Worth a second look
# A link to the match that this one may repeat.
match-page-see-other = See the other
match-page-ratings = Ratings
match-page-ratings-hint = Before and after this match, over all the club’s games.

## The lines of a score.

# What points were given or taken for.
score-line =
    .point_cards = Point cards
    .favours = Favours
    .potion_master = Potion master
    .latecomer = Latecomer
    .delay_tokens = Delay tokens
    .track = Track
    .round_marker = Round marker
    .adjustment = Adjustment
    .stuns = Stuns
    .points = Points
    .row = Row
    .tie_break = Tie-break
# Follows "Round marker".
score-line-round = of round { $round }

## Stepping through a match's moves.

replay-start = Step through the game
replay-unfit = The log does not fit the match’s set-up any more.
replay-move-of = Move { $number } of { $last }
# The name of the four buttons, for those who cannot see them.
replay-moves = Moves
# The four buttons, which share a line. Each leads to a move.
replay-step =
    .first = First
    .back = Back
    .next = Next
    .last = Last

## The tabs of the pages on which a match is entered and corrected. Up to five share a line.

editor-tab-moves = Moves
editor-tab-round = Round
# What a card of one of Magistrar's variants did.
editor-tab-card = Card
# The counts at the end of the game, from which the score is worked out.
editor-tab-sheet = Sheet
# Only the places and scores.
editor-tab-placings = Placings
editor-tab-details = Details
editor-tab-set-up = Set-up
editor-tab-title-and-seats = Title and seats
editor-tab-seats = Seats
# A verb: to strike the match from the book.
editor-tab-void = Void

## Two phones enter one match.

editor-overtaken = The match has changed meanwhile, so this was not saved.
editor-moved-on = The match has moved on since you typed what is below
# Over a list of changes.
editor-elsewhere = On another phone
# $move is a move, as the log tells it.
editor-repeat = Another phone has just entered this: { $move }. Yours would come after it. Enter it as well?
editor-replace = Put mine in its place
## A tap too many.

editor-blank = This form is empty. Record an empty entry?
editor-nothing-to-save = Nothing has been filled in or changed, so nothing was saved.
editor-end-early = The game is not over. End it now, with the score so far?
# $move is a move, as the log tells it.
editor-once-more = You have just entered this: { $move }. Enter it once more?

## The page on which a match is played.

# The name of the tabs, for those who cannot see them.
at-table-enter-by = Enter by
# Takes back the last entry. It must not read the same as `common-cancel`.
at-table-undo = Undo
at-table-undone-result = Took back the result that was entered by hand.
at-table-undone-correction = Took back the last correction of the result.
# In these three, $step is a move as the log tells it, or a result.
at-table-undo-more = You have just taken something back. Take this back as well: { $step }?
at-table-undo-after-undo = Another phone has already taken something back. Take this back as well: { $step }?
at-table-undo-after-change = The last change came from another phone. Take this back: { $step }?
at-table-round-saved = Round { $round } is saved.
# $move is a move, as the log tells it.
at-table-undone = Took back: { $move }.
# $move is a move, as the log tells it.
at-table-undone-in-round = Took back, from round { $round }: { $move }.
at-table-finished = Finished
at-table-voided = This match is voided.
# Unfolds the warnings about earlier moves.
at-table-earlier-remarks =
    { $count ->
        [one] { $count } earlier remark
       *[other] { $count } earlier remarks
    }
at-table-standings = See the standings
at-table-match-page = The match’s page
at-table-log = Read or mend the log
at-table-restore = Restore it
at-table-another = Start another

## Correcting a match.

correct-back = Back to the match
# The name of the tabs, for those who cannot see them.
correct-what = What to correct
correct-details = When, where and who
correct-save-details = Save the details
correct-seat-of = { $name }’s seat
correct-guest = A guest
correct-void = Void the match
correct-void-action = Void it
correct-void-hint = Standings and ratings will be as if it had never been entered. It can be restored.
correct-voided = This match is voided
correct-restore = Restore the match
correct-result = The result as it stands
# $link is correct-waiting-link.
correct-waiting = This match has no result yet. { $link }.
correct-waiting-link = It waits for the numbers on your box
correct-history = Who changed what
correct-set-up = How the table was set up
correct-save-set-up = Save the set-up
correct-players = The players, clockwise round the table
correct-reseat = Add or remove players
correct-seats-fixed = Its moves were made by these seats, so none can be added or removed.
# $result lists the places and scores.
correct-other-winner = This changes who wins: { $result }. Save it?
correct-not-saved = Nothing was saved.
correct-unusual-date = Was this match really played on { DATE($date) }?

## The log of moves, and mending it. $move is a move, as the log tells it.

log-empty = This match has no moves.
log-unreadable = This match can no longer be read here.
log-unknown-move = A move
log-by-hand = The result was entered by hand, so these moves do not decide it.
log-reopen = Take that result back
log-reopen-question = The result that was entered by hand will go, and the match will stand as its moves left it. Take it back?
# The small button beside a move.
log-mend = Mend
log-mend-move = Mend in round { $round }: { $move }
log-mend-round = Mend round { $round }
log-enter-round = Enter round { $round } by hand
log-stands-as = It stands as: { JOIN($moves, with: ". ") }.
log-will-be = It will be: { $move }.
log-take-out = Take it out: it never happened
log-preview = The score, if you save this
log-working = Working it out…
# $refusal is a whole sentence that says why.
log-later-move = A later move would no longer fit: “{ $move }”. { $refusal } Enter that round by hand first.
log-would-reopen = The match would be unfinished again.
log-would-wait = The match would wait for numbers from your box.
log-save = Save the mend
log-mended = Mended.

## A match's history.

# What someone did. Their name and the time follow it.
story-action =
    .created = Entered
    .moves_added = Entered
    .undone = Took back
    .play_replaced = Mended
    .result_set = Set the result
    .edited = Corrected
    .voided = Voided
    .restored = Restored
    .rescored = Rescored
    .confirmed = Confirmed
    .disputed = Disputed
    .let_stand = Let the result stand
    .confirmation_waived = Counted without confirmation
    .numbers_given = Gave the numbers on the box
    .players_merged = Merged two players
    .anonymised = Anonymised
    .imported = Imported
    .retitled = Retitled
    .player_deleted = Player deleted
    .reverted = Put back

## What changed. Each of these is one item of a list, or stands on one side of an arrow.

# One side of a result: its place, its players and its score.
story-side-scored = { $rank }. { JOIN($names, with: " and ") } { $score }
story-side = { $rank }. { JOIN($names, with: " and ") }
story-no-result = no result
story-quoted = “{ $text }”
# There was, or there is, no place or no note.
story-none = none
story-no-house = no house
story-other-set-up = Another set-up
# The match counts in the standings.
story-counts = counts
story-does-not-count = does not count
story-former-player = a former player
story-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
# No move stands in the place of those that were taken out.
story-nothing = nothing
story-in-round = Round { $round }: { $change }
