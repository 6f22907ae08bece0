### What all games share: the houses, and refusals and warnings about a play as a whole.

house =
    .gryffindor = Gryffindor
    .hufflepuff = Hufflepuff
    .ravenclaw = Ravenclaw
    .slytherin = Slytherin

# $detail is a refusal or a warning that is written to follow this, with a small first letter.
play-in-round = Round { $round }: { $detail }
play-game-over = The game is over. Undo its last move to reopen it.
play-too-many-moves = A log holds { $limit } moves. Enter the result by hand.
play-warnings-left-out = Only the latest { $limit } warnings are kept. Left out: { $count }.
play-needs-setup = { $title } needs a `setup`, except with placings.
    .page = { $title } needs a set-up, except with placings.
play-log-empty = The log is empty.
# $count moves were to be taken back, and the log holds $limit.
play-log-too-short = Cannot take back { $count } moves: the log has only { $limit }.
play-entered-by-hand = The result was entered by hand. Replace the play to keep a log.
# $game and $given are tags of the API, such as dark_arts.
play-wrong-game = This match is of `{ $game }`, not of `{ $given }`.
play-result-needs-account = A result is a `sheet` or `placings`.
play-one-account = A play has at most one of `moves`, `sheet` and `placings`.
play-title-not-taken = Only `other` takes a `title`.
play-title-needed = `other` needs a `title` of 1 to { $limit } characters.
    .page = The game needs a title of 1 to { $limit } characters.
play-does-not-fit = The match cannot be scored by the club's numbers. Correct it, or enter it anew.
play-needs-numbers = The score needs { AND($settings) } from the game's box. Give the numbers to the club with `POST /numbers`, or in the play's `rules`. `"stand_ins": true` there chooses Duelbook's placeholders.
play-setting = `{ $setting }`
