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
play-unknown-game = `game` must be one of { $games }.
play-too-many-points = `{ $setting }` has { $count } points; the most is { $limit }.
    .page = The { NAME($setting, kind: "setting-name") } has { $count } points; the most is { $limit }.
# $cause is a parser's own words, in English.
play-unparsed = `{ $field }` is not valid: { $cause }.
    .page = This entry is not valid.

## Placings: a result that is given as ranks or scores. A side is one player, or several who play together.

placings-empty-side = Side { $side } has no seats. Give each side at least one.
placings-too-many-seats = The placings have { $count } seats; a match has at most { $limit }.
placings-seat-twice = { SEAT($seat, form: "start") } is placed twice. Each seat stands in one side.
placings-seat-missing = { SEAT($seat, form: "start") } is not placed. Seats count from 0, with no gaps.
placings-score-too-large = A score is beyond ±{ $limit }.
placings-no-such-rank = There is no rank { $rank }. The winner's rank is 1.
    .page = There is no place { $rank }. The winner’s place is 1.
placings-some-ranks = Only some sides have a rank. Give one to every side, or to none.
    .page = Give a place to everyone, or to nobody.
placings-together-needs-rank = The players win or lose this game together, and a score does not tell which. Give them rank 1 for won, or 2 for lost.
placings-needs-scores = With no ranks, every side needs a score.
    .page = Give everyone a place, or everyone a score.
# $allowed is a number, or a number-range.
placings-seat-count = { $title } has { $allowed } seats, but the placings have { $count }.
# $allowed is a number, or a number-range.
placings-side-count = { $title } has { $allowed } sides, but the placings have { $count }.
number-range = { $least } to { $most }
placings-house-twice = { NAME($house, kind: "house") } is placed twice. House-mates are one side.
# $count is how many $seats there are.
placings-side-missing =
    The set-up has a side of { $count ->
        [one] seat
       *[other] seats
    } { $seats }, which the placings lack.
    .page = The set-up has a side of { AND(SEAT($seats)) }, which the placings lack.
# $count is how many $seats there are.
placings-other-house =
    The set-up puts { $count ->
        [one] seat
       *[other] seats
    } { $seats } in { NAME($house, kind: "house") }, not in { NAME($placed, kind: "house") }.
    .page = The set-up puts { AND(SEAT($seats)) } in { NAME($house, kind: "house") }, not in { NAME($placed, kind: "house") }.
placings-extra-seats = The placings have seats that the set-up lacks.
